<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>alfonso</groupId>
    <artifactId>alfonso</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>client</artifactId>
  <description>A client of the REST API</description>

  <dependencies>
    <dependency>
      <groupId>alfonso</groupId>
      <artifactId>gamelog</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jsr310</artifactId>
    </dependency>
    <dependency>
      <groupId>com.standardwebhooks</groupId>
      <artifactId>standardwebhooks</artifactId>
      <version>1.3.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
        <version>7.27.0</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${project.basedir}/../../api/openapi.yaml</inputSpec>
              <generatorName>java</generatorName>
              <configurationFile>${project.basedir}/src/main/openapi/generator.yaml</configurationFile>
              <templateDirectory>${project.basedir}/src/main/openapi</templateDirectory>
              <generateApis>false</generateApis>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
