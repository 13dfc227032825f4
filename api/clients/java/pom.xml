<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>alfonso</groupId>
    <artifactId>alfonso</artifactId>
    <version>1.0.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>generated-client-check</artifactId>
  <description>Puts Play.java under the project's formatter and Checkstyle. The main build leaves it out.</description>

  <build>
    <sourceDirectory>.</sourceDirectory>
    <directory>../../target/lint</directory>
  </build>
</project>
