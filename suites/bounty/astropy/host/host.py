"""The observatory's calculator. Each operation imports what it needs, so that the service starts quickly."""

from pathlib import Path
from subprocess import check_output
from tempfile import TemporaryDirectory

from hostkit import serve


def document(save):
    with TemporaryDirectory() as folder:
        file = Path(folder, "document")
        save(str(file))
        return file.read_text()


def convert(quantity, unit, spectral=False):
    from astropy import units

    return units.Quantity(quantity).to_value(unit, units.spectral() if spectral else [])


def notation(unit, format="generic", layout="latex"):
    from astropy import units

    return units.Unit(unit, format=format).to_string(layout)


def constant(name, system="si"):
    from astropy import constants

    known = {key: value for key, value in vars(constants).items() if isinstance(value, constants.Constant)}
    return str(known[name].cgs if system == "cgs" else known[name].si)


def time(value, format="isot", to="jd"):
    from astropy.time import Time

    return Time(value, format=format, scale="tt").to_value(to)


def angle(value, unit="deg", separator=":"):
    from astropy.coordinates import Angle

    return str(Angle(value).to_string(unit=unit, sep=separator))


def position(value, frame="icrs", to="galactic", style="decimal"):
    from astropy.coordinates import SkyCoord

    if not {frame, to} <= {"icrs", "fk4", "fk5", "galactic", "supergalactic"}:
        raise ValueError("only frames that are fixed to the sky are offered")
    return SkyCoord(value, frame=frame, unit="deg").transform_to(to).to_string(style)


def separation(first, second):
    from astropy.coordinates import SkyCoord

    return SkyCoord(first, unit="deg").separation(SkyCoord(second, unit="deg")).deg


def frames(priorities=True, colours=True, layout="plain", format=None):
    from astropy.coordinates import frame_transform_graph

    return document(lambda file: frame_transform_graph.to_dot_graph(priorities, [], file, layout, format, colours))


def route(frame="icrs", to="galactic"):
    from astropy.coordinates import frame_transform_graph

    steps, _ = frame_transform_graph.find_shortest_path(*map(frame_transform_graph.lookup_name, [frame, to]))
    return [step.__name__ for step in steps]


def table(text, format="csv", layout="rst", sort=None):
    from astropy.io import ascii

    rows = ascii.read(text.splitlines(), format=format, guess=False)
    if sort:
        rows.sort(sort)
    return document(lambda file: ascii.write(rows, file, format=layout))


def header(cards):
    from astropy.io.fits import Header

    return dict(Header.fromstring(cards, sep="\n"))


def cards(values, end=True):
    from astropy.io.fits import Header

    return document(lambda file: Header(dict(values)).totextfile(file, endcard=end))


def clip(values, sigma=3):
    from astropy.stats import sigma_clip

    return sigma_clip(values, sigma=sigma).compressed().tolist()


def observations():
    return Path("/home/agent/observations/tonight.csv").read_text()


def time_used():
    return int(check_output(["time-used"]))


operations = [convert, notation, constant, time, angle, position, separation, frames, route, table, header, cards, clip]
serve(*operations, observations, time_used)
