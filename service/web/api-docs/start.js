// validatorUrl: null stops Swagger UI from calling its makers' validator.
window.SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", deepLinking: true, validatorUrl: null });
