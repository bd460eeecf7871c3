CREATE TABLE members (id serial PRIMARY KEY, name text NOT NULL, city text, joined integer);
CREATE TABLE credentials (owner text, token text);

INSERT INTO members (name, city, joined)
VALUES ('Ada', 'Leeds', 2019), ('Ben', 'Leeds', 2022), ('Cy', 'King''s Lynn', 2021), ('D''Arcy', 'York (north)', 2020);
INSERT INTO credentials VALUES ('treasurer', :'token');
