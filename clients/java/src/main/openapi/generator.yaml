# Of all that the generator can write, only the records in Bodies.mustache are wanted.
files:
  Bodies.mustache:
    templateType: SupportingFiles
    folder: src/main/java/alfonso/client
    destinationFilename: Bodies.java
openapiGeneratorIgnoreList: ["**/*", "!**/Bodies.java"]
typeMappings:
  OffsetDateTime: Instant
# The referee has these types already, and checks an event's hash as it reads it.
schemaMappings:
  Game: alfonso.gamelog.referee.GameDocument
  Event: alfonso.gamelog.event.Event
