CREATE TABLE products (name text, price integer, shelf text);
INSERT INTO products VALUES ('tea', 3, 'drinks'), ('coffee', 6, 'drinks'), ('baker''s dozen', 9, 'bread');
CREATE TABLE vouchers (code text);
INSERT INTO vouchers VALUES (:'code');
