globalThis.SwaggerUIBundle({
  url: new URL("../openapi.yaml", location.href).href,
  dom_id: "#api",
  deepLinking: true,
  tryItOutEnabled: true,
  // The default would send the document's address to an online validator.
  validatorUrl: null,
});
