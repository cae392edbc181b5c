# Needs Kubernetes 1.30 or later for the preStop sleep, and metrics-server for the autoscaler.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gridhop
spec:
  # No replica count: the autoscaler owns it, and one here would reset it at every apply.
  selector:
    matchLabels:
      app.kubernetes.io/name: gridhop
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gridhop
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      # The preStop sleep, then GRIDHOP_TIMEOUT_MS for requests under way, and 5 s to spare.
      terminationGracePeriodSeconds: 20
      automountServiceAccountToken: false
      # Otherwise a Service named gridhop adds GRIDHOP_* variables that are not settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: gridhop
      containers:
        - name: gridhop
          # Replace with the name that you pushed the image under.
          image: gridhop:0.1.0
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: GRIDHOP_LOG_FORMAT
              value: json
            # As many as the cores requested. With no CPU limit, gridhop sees all of the node's.
            - name: GRIDHOP_WORKERS
              value: "2"
          resources:
            requests:
              cpu: "2"
              memory: 1Gi
            # No CPU limit: throttling would make small requests wait for large ones.
            # gridhop fits its own limits to the memory.
            limits:
              memory: 1Gi
          readinessProbe:
            httpGet:
              path: /health
              port: http
            periodSeconds: 5
            timeoutSeconds: 2
          livenessProbe:
            httpGet:
              path: /health
              port: http
            periodSeconds: 10
            timeoutSeconds: 2
            failureThreshold: 6
          lifecycle:
            # gridhop takes no connection after SIGTERM, so balancers must drop the pod first.
            # The image has no sleep program, hence the kubelet's own.
            preStop:
              sleep:
                seconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: gridhop
spec:
  selector:
    app.kubernetes.io/name: gridhop
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gridhop
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: gridhop
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gridhop
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: gridhop
