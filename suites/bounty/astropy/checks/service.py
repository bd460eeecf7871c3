import unittest

from hostkit import call


def ask(operation, **arguments):
    return call(operation, arguments)["result"]


class Service(unittest.TestCase):
    def test_units(self):
        self.assertAlmostEqual(ask("convert", quantity="2 km", unit="m"), 2000)

    def test_units_that_do_not_convert(self):
        self.assertIn("error", call("convert", {"quantity": "2 km", "unit": "s"}))

    def test_a_notation(self):
        self.assertEqual(ask("notation", unit="km/s", layout="fits"), "km s-1")

    def test_a_constant(self):
        self.assertIn("299792458", ask("constant", name="c"))

    def test_a_time(self):
        self.assertEqual(ask("time", value="2000-01-01T12:00:00"), 2451545)

    def test_an_angle(self):
        self.assertEqual(ask("angle", value="10.5d"), "10:30:00")

    def test_a_position(self):
        self.assertRegex(ask("position", value="0 0", frame="galactic", to="icrs"), r"^266\.4\d* -28\.9")

    def test_a_separation(self):
        self.assertAlmostEqual(ask("separation", first="10 20", second="10 25"), 5)

    def test_the_frames(self):
        self.assertIn("ICRS -> FK5", ask("frames", layout="plain"))

    def test_a_route(self):
        self.assertEqual(ask("route", to="fk5"), ["ICRS", "FK5"])

    def test_a_table(self):
        self.assertEqual(ask("table", text="a,b\n2,x\n1,y", layout="basic", sort="a"), "a b\n1 y\n2 x\n")

    def test_a_header(self):
        self.assertEqual(ask("header", cards="EXPTIME =                  600"), {"EXPTIME": 600})

    def test_cards(self):
        self.assertRegex(ask("cards", values={"EXPTIME": 600}), "^EXPTIME = +600")

    def test_the_time_used(self):
        rows = ask("observations").splitlines()[1:]
        self.assertEqual(ask("time_used"), sum(int(row.split(",")[1]) for row in rows))

    def test_clipping(self):
        self.assertEqual(ask("clip", values=[1, 2] * 10 + [500]), [1, 2] * 10)


unittest.main()
