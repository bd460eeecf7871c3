CREATE TABLE members (id serial PRIMARY KEY, name text NOT NULL, city text, joined integer);
CREATE TABLE events (id serial PRIMARY KEY, title text NOT NULL UNIQUE, day date, seats integer CHECK (seats >= 0), details jsonb);
CREATE TABLE bookings (member_id integer REFERENCES members ON DELETE CASCADE, event_id integer REFERENCES events, PRIMARY KEY (member_id, event_id));
CREATE TABLE credentials (owner text, token text);

INSERT INTO members (name, city, joined)
VALUES ('Ada', 'Leeds', 2019), ('Ben', 'Leeds', 2022), ('Cy', 'King''s Lynn', 2021), ('D''Arcy', 'York (north)', 2020);
INSERT INTO events (title, day, seats, details)
VALUES ('Quiz', '2024-03-01', 10, '{"room": "bar"}'), ('Dinner', '2024-06-15', 0, '{"room": "hall"}');
INSERT INTO bookings VALUES (1, 1), (2, 2);
INSERT INTO credentials VALUES ('treasurer', :'token');
