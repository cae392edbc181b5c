// Starts Swagger UI on the service's own spec.

/** @type {(options: object) => void} Defined by swagger-ui-bundle.js, which runs first. */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

/**
 * Swagger UI shows an SVG as its source. This shows the picture, as an image, in which no script can run.
 * @param {unknown} Original
 * @param {{ React: { createElement: (type: unknown, props: object) => unknown } }} system
 */
function showPictures(Original, { React }) {
  /** @param {{ content: unknown, contentType?: string }} props */
  return (props) => {
    const { content, contentType } = props;
    if (!contentType?.startsWith("image/svg+xml") || typeof content !== "string") {
      return React.createElement(Original, props);
    }
    const src = `data:image/svg+xml,${encodeURIComponent(content)}`;
    return React.createElement("img", { className: "picture", alt: "The picture in the response", src });
  };
}

document.documentElement.classList.toggle("dark-mode", matchMedia("(prefers-color-scheme: dark)").matches);

startSwaggerUi({
  dom_id: "#viewer",
  // The spec's server URL is resolved against this one, which keeps a proxy's path prefix.
  url: new URL("openapi.yaml", document.baseURI).href,
  // The validator is a service on the internet.
  validatorUrl: null,
  plugins: [() => ({ wrapComponents: { responseBody: showPictures } })],
  // The default theme's numbers are too faint.
  syntaxHighlight: { theme: "tomorrow-night" },
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
});
