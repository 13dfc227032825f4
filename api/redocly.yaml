extends: [recommended-strict]
telemetry: off
apis:
  alfonso:
    root: openapi.yaml
rules:
  info-license: off
  no-invalid-schema-examples: error
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
