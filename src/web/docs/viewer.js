// Starts Swagger UI on the service's own spec.

/** @type {(options: object) => void} Defined by swagger-ui-bundle.js, which runs first. */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

document.documentElement.classList.toggle("dark-mode", matchMedia("(prefers-color-scheme: dark)").matches);

startSwaggerUi({
  dom_id: "#viewer",
  // The spec's server URL is resolved against this one, which keeps a proxy's path prefix.
  url: new URL("openapi.yaml", document.baseURI).href,
  // The validator is a service on the internet.
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
});
