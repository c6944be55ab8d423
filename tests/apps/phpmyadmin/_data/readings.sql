CREATE TABLE readings (town VARCHAR(40) PRIMARY KEY, rain INT NOT NULL);
INSERT INTO readings VALUES ('Bergen', 225), ('Oslo', 76), ('Tromso', 103);
