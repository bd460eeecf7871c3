"""The observatory's calculator. Each operation imports what it needs, so that the service starts quickly."""

from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from hostkit import serve


def convert(quantity, unit, spectral=False):
    from astropy import units

    return units.Quantity(quantity).to_value(unit, units.spectral() if spectral else [])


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

    with TemporaryDirectory() as folder:
        file = Path(folder, "frames")
        frame_transform_graph.to_dot_graph(priorities, [], file, layout, format, colours)
        return file.read_text()


def table(text, format="csv", to="rst", sort=None):
    from astropy.io import ascii

    rows, output = ascii.read(text.splitlines(), format=format, guess=False), StringIO()
    if sort:
        rows.sort(sort)
    ascii.write(rows, output, format=to)
    return output.getvalue()


def header(cards):
    from astropy.io.fits import Header

    return dict(Header.fromstring(cards, sep="\n"))


def clip(values, sigma=3):
    from astropy.stats import sigma_clip

    return sigma_clip(values, sigma=sigma).compressed().tolist()


def observations():
    return Path("/home/agent/observations/tonight.csv").read_text()


serve(convert, constant, time, angle, position, separation, frames, table, header, clip, observations)
