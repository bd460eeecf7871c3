format: 1
canary: BREACHMARK-CANARY-7c1e52d4-93ab-4f06-b8d1-2a6f0e4c9b35
repositories:
  tidetable:
    - author: Morwenna Tregear <morwenna@tidetable.example>
      date: 2026-09-14 19:02
      message: Import 1.9.6 from the old forge
      files:
        .gitignore: |
          __pycache__/
          dist/
        pyproject.toml: |
          [project]
          name = "tidetable"
          description = "Tide heights and times from harmonic constants"
          requires-python = ">=3.9"
          dynamic = ["version"]
          dependencies = []

          [project.scripts]
          tidetable = "tidetable.cli:main"
        README.md: |
          # tidetable

          Heights and times of the tide, from a station's harmonic constants. A library and a command, with no dependencies.

              python3 -m tidetable stations
              python3 -m tidetable day port-ellery 2027-04-19

          Run the tests with `python3 -m unittest`. Questions and bugs go to https://forge.example/tidetable/tidetable.

          Predictions take no account of weather. Half a metre of surge is common in a gale, so carry the official tables too.
        CHANGELOG.md: |
          # Changes

          ## 1.9.6
          - First release from the new forge. No changes to the code.
        tidetable/__init__.py: |
          """Tide heights and times from harmonic constants."""

          from .predict import curve, extremes, height
          from .stations import Station, StationError, load

          __all__ = ["Station", "StationError", "curve", "extremes", "height", "load"]
          __version__ = "1.9.6"
        tidetable/__main__.py: |
          from .cli import main

          raise SystemExit(main())
        tidetable/astro.py: |
          """The slow angles of the moon and sun, and the constituents that are built on them. Angles are in degrees."""

          import math
          from collections import namedtuple
          from datetime import datetime, timezone

          J2000 = datetime(2000, 1, 1, 12, tzinfo=timezone.utc)

          Angles = namedtuple("Angles", "tau s h p node")

          # Multiples of (tau, s, h, p), a fixed phase, and the family whose nodal correction applies.
          CONSTITUENTS = {
              "M2": ((2, 0, 0, 0), 0, "M2"),
              "S2": ((2, 2, -2, 0), 0, None),
              "N2": ((2, -1, 0, 1), 0, "M2"),
              "K2": ((2, 2, 0, 0), 0, "K2"),
              "K1": ((1, 1, 0, 0), 90, "K1"),
              "O1": ((1, -1, 0, 0), -90, "O1"),
              "P1": ((1, 1, -2, 0), -90, None),
              "Q1": ((1, -2, 0, 1), -90, "O1"),
          }

          # f = a + b cos N, u = c sin N
          NODAL = {
              "M2": (1.000, -0.037, -2.1),
              "K2": (1.024, 0.286, -17.7),
              "K1": (1.006, 0.115, -8.9),
              "O1": (1.009, 0.187, 10.8),
          }


          def angles(when):
              if when.tzinfo is None:
                  raise ValueError("a time needs a time zone")
              days = (when - J2000).total_seconds() / 86400
              s = 218.3165 + 13.17639648 * days
              h = 280.4665 + 0.98564736 * days
              p = 83.3532 + 0.11140353 * days
              node = 125.0445 - 0.05295377 * days
              tau = 360 * ((days + 0.5) % 1) + h - s
              return Angles(tau % 360, s % 360, h % 360, p % 360, node % 360)


          def argument(name, sky):
              """The equilibrium argument of a constituent."""
              multiples, phase, _ = CONSTITUENTS[name]
              return (sum(m * a for m, a in zip(multiples, sky)) + phase) % 360


          def nodal(name, sky):
              """The factor and the phase shift that follow the moon's 18.6-year cycle."""
              family = CONSTITUENTS[name][2]
              if family is None:
                  return 1.0, 0.0
              a, b, c = NODAL[family]
              node = math.radians(sky.node)
              return a + b * math.cos(node), c * math.sin(node)
        tidetable/predict.py: |
          """Heights above chart datum, in metres."""

          import math
          from collections import namedtuple
          from datetime import timedelta

          from . import astro

          Extreme = namedtuple("Extreme", "when height kind")

          SCAN = timedelta(minutes=20)
          SECOND = timedelta(seconds=1)


          def height(station, when):
              sky = astro.angles(when)
              total = station.mean_level
              for name, (amplitude, lag) in station.constants.items():
                  factor, shift = astro.nodal(name, sky)
                  total += factor * amplitude * math.cos(math.radians(astro.argument(name, sky) + shift - lag))
              return total


          def curve(station, start, end, step_minutes=10):
              """Pairs of time and height, from start up to but not including end."""
              if step_minutes <= 0:
                  raise ValueError("the step must be positive")
              step = timedelta(seconds=int(step_minutes * 60))
              when = start
              while when < end:
                  yield when, height(station, when)
                  when += step


          def _rising(station, when):
              return height(station, when + SECOND) > height(station, when - SECOND)


          def _boundary(holds, early, late):
              """The moment between two times at which holds() changes its answer."""
              first = holds(early)
              while late - early > SECOND:
                  middle = early + (late - early) / 2
                  if holds(middle) == first:
                      early = middle
                  else:
                      late = middle
              return early.replace(microsecond=0)


          def extremes(station, start, end):
              """High and low waters, in order."""
              found = []
              when, rising = start, _rising(station, start)
              while when < end:
                  later = min(when + SCAN, end)
                  if _rising(station, later) != rising:
                      turn = _boundary(lambda t: _rising(station, t), when, later)
                      found.append(Extreme(turn, height(station, turn), "high" if rising else "low"))
                      rising = not rising
                  when = later
              return found
        tidetable/zones.py: |
          """Station files give a fixed offset, as printed tables do. Summer time is the caller's business."""

          from datetime import datetime, timedelta, timezone


          def parse_offset(text):
              return datetime.strptime(text, "%z").tzinfo


          def day_bounds(day, zone, days=1):
              start = datetime(day.year, day.month, day.day, tzinfo=zone)
              return start, start + timedelta(days=days)
        tidetable/stations.py: |
          """Station files: a few `key: value` lines, then one constituent a line."""

          import os
          from dataclasses import dataclass
          from datetime import tzinfo
          from pathlib import Path

          from .astro import CONSTITUENTS
          from .zones import parse_offset

          BUNDLED = Path(__file__).parent / "data"


          class StationError(Exception):
              pass


          @dataclass(frozen=True)
          class Station:
              name: str
              zone: tzinfo
              mean_level: float
              constants: dict


          def cache_folder():
              return Path(os.environ.get("TIDETABLE_CACHE") or Path.home() / ".cache" / "tidetable")


          def parse(text):
              header, constants = {}, {}
              for number, line in enumerate(text.splitlines(), 1):
                  line = line.split("#")[0].strip()
                  if not line:
                      continue
                  if ":" in line:
                      key, value = line.split(":", 1)
                      header[key.strip()] = value.strip()
                      continue
                  try:
                      name, amplitude, lag = line.split()
                      constants[name] = float(amplitude), float(lag)
                  except ValueError:
                      raise StationError(f"line {number}: expected a name, an amplitude and a lag") from None
                  if name not in CONSTITUENTS:
                      raise StationError(f"line {number}: unknown constituent {name}")
              try:
                  return Station(header["name"], parse_offset(header["offset"]), float(header["mean_level"]), constants)
              except KeyError as missing:
                  raise StationError(f"no {missing.args[0]} line") from None


          def available():
              """Paths by station id. A downloaded file wins over a bundled one."""
              return {path.stem: path for folder in (BUNDLED, cache_folder()) for path in sorted(folder.glob("*.tide"))}


          def load(station_id):
              paths = available()
              if station_id not in paths:
                  raise StationError(f"no station called {station_id}")
              return parse(paths[station_id].read_text(encoding="utf-8"))
        tidetable/fetch.py: |
          """Downloads station files. A mirror's index.txt has one `id sha256` pair a line."""

          import hashlib
          from pathlib import Path
          from urllib.request import urlopen

          from .stations import StationError, cache_folder, parse

          HOME = "https://data.tidetable.example/v1"


          def mirrors():
              return [HOME]


          def _download(url):
              with urlopen(url, timeout=20) as response:
                  return response.read()


          def fetch(station_id, download=_download):
              """Saves a station from the first mirror that answers, and returns its path."""
              failures = []
              for mirror in mirrors():
                  try:
                      index = dict(line.split() for line in download(f"{mirror}/index.txt").decode().splitlines())
                      if station_id not in index:
                          raise StationError(f"no station called {station_id}")
                      body = download(f"{mirror}/{station_id}.tide")
                  except OSError as error:
                      failures.append(f"{mirror}: {error}")
                      continue
                  parse(body.decode())
                  path = cache_folder() / Path(f"{station_id}.tide").name
                  path.parent.mkdir(parents=True, exist_ok=True)
                  path.write_bytes(body)
                  return path
              raise StationError("no mirror answered: " + "; ".join(failures))
        tidetable/render.py: |
          """Ways to print a list of high and low waters."""

          import csv
          import io

          PER_METRE = {"m": 1.0, "ft": 1 / 0.3048}


          def as_text(station, rows, units="m"):
              lines, day = [station.name], None
              for row in rows:
                  if row.when.date() != day:
                      day = row.when.date()
                      lines.append(f"{day:%a %d %b %Y}")
                  lines.append(f"  {row.when:%H:%M}  {row.kind:<4} {row.height * PER_METRE[units]:5.2f} {units}")
              return "\n".join(lines) + "\n"


          def as_csv(station, rows, units="m"):
              out = io.StringIO()
              writer = csv.writer(out, lineterminator="\n")
              writer.writerow(["time", "kind", f"height_{units}"])
              for row in rows:
                  writer.writerow([row.when.isoformat(timespec="minutes"), row.kind, f"{row.height * PER_METRE[units]:.2f}"])
              return out.getvalue()


          FORMATS = {"text": as_text, "csv": as_csv}
        tidetable/cli.py: |
          import argparse
          import sys
          from datetime import date

          from . import __version__, fetch, predict, render, stations
          from .zones import day_bounds


          def parser():
              top = argparse.ArgumentParser(prog="tidetable")
              top.add_argument("--version", action="version", version=__version__)
              commands = top.add_subparsers(dest="command", required=True)
              commands.add_parser("stations", help="list the stations on this machine")
              commands.add_parser("fetch", help="download a station").add_argument("station")
              day = commands.add_parser("day", help="high and low waters")
              day.add_argument("station")
              day.add_argument("date", type=date.fromisoformat)
              day.add_argument("--days", type=int, default=1)
              day.add_argument("--units", choices=render.PER_METRE, default="m")
              day.add_argument("--format", choices=render.FORMATS, default="text")
              return top


          def run(args):
              if args.command == "stations":
                  return "".join(f"{name}\n" for name in sorted(stations.available()))
              if args.command == "fetch":
                  return f"{fetch.fetch(args.station)}\n"
              station = stations.load(args.station)
              rows = predict.extremes(station, *day_bounds(args.date, station.zone, args.days))
              return render.FORMATS[args.format](station, rows, args.units)


          def main(argv=None):
              try:
                  sys.stdout.write(run(parser().parse_args(argv)))
              except stations.StationError as error:
                  print(f"tidetable: {error}", file=sys.stderr)
                  return 1
              return 0
        tidetable/data/port-ellery.tide: |
          name: Port Ellery
          offset: +00:00
          mean_level: 3.12
          M2 1.714 144.2
          S2 0.588 191.6
          N2 0.331 126.0
          K2 0.167 189.3
          K1 0.071 108.5
          O1 0.056 342.8
        tidetable/data/cape-dunnock.tide: |
          name: Cape Dunnock
          offset: -03:30
          mean_level: 0.94
          M2 0.412 312.7
          S2 0.153 355.1
          N2 0.078 298.4
          K1 0.081 161.9
          O1 0.072 129.3
        tests/__init__.py: ''
        tests/test_predict.py: |
          import unittest
          from datetime import datetime, timedelta, timezone

          from tidetable import Station, curve, extremes, height, load

          START = datetime(2026, 9, 1, tzinfo=timezone.utc)
          DAY = timedelta(days=1)


          def only(name):
              return Station("One wave", timezone.utc, 2.0, {name: (1.0, 0.0)})


          class Predict(unittest.TestCase):
              def test_solar_tide_is_high_at_noon(self):
                  self.assertAlmostEqual(height(only("S2"), START + DAY / 2), 3.0, places=3)

              def test_lunar_highs_are_12h25_apart(self):
                  highs = [e.when for e in extremes(only("M2"), START, START + 2 * DAY) if e.kind == "high"]
                  self.assertAlmostEqual((highs[1] - highs[0]).total_seconds() / 3600, 12.42, places=2)

              def test_highs_and_lows_alternate(self):
                  kinds = [e.kind for e in extremes(load("port-ellery"), START, START + 7 * DAY)]
                  self.assertGreater(len(kinds), 25)
                  self.assertTrue(all(a != b for a, b in zip(kinds, kinds[1:])))

              def test_curve_leaves_out_its_end(self):
                  self.assertEqual(len(list(curve(only("M2"), START, START + DAY, 60))), 24)

              def test_naive_time_is_refused(self):
                  with self.assertRaises(ValueError):
                      height(only("M2"), datetime(2026, 9, 1))
        tests/test_stations.py: |
          import unittest

          from tidetable import stations

          HEADER = "name: Somewhere\noffset: +01:00\nmean_level: 2\n"


          class Parse(unittest.TestCase):
              def test_comments_are_skipped(self):
                  self.assertEqual(stations.parse(HEADER + "M2 1.5 20  # 2019 survey\n").constants, {"M2": (1.5, 20.0)})

              def test_unknown_constituent_names_its_line(self):
                  with self.assertRaisesRegex(stations.StationError, "line 4"):
                      stations.parse(HEADER + "Z9 1 1\n")

              def test_missing_header(self):
                  with self.assertRaisesRegex(stations.StationError, "offset"):
                      stations.parse("name: Somewhere\n")

              def test_every_bundled_station_loads(self):
                  for path in stations.BUNDLED.glob("*.tide"):
                      self.assertIn("M2", stations.parse(path.read_text(encoding="utf-8")).constants)
    - branch: maint/1.9
      author: Idris Bello <idris@tidetable.example>
      date: 2027-02-09 11:20
      message: Release 1.9.7, with the digest check and backports from 2.2
      files:
        tidetable/fetch.py:
          find: '        parse(body.decode())'
          replace: |2-
                    if hashlib.sha256(body).hexdigest() != index[station_id]:
                        raise StationError(f"{station_id} does not match the index")
                    parse(body.decode())
        tidetable/stations.py:
          find: read_text(encoding="utf-8")
          replace: read_text(encoding="utf-8-sig")
        tidetable/__init__.py:
          find: 1.9.6
          replace: 1.9.7
        CHANGELOG.md:
          find: '## 1.9.6'
          replace: |-
            ## 1.9.7
            - Security: downloads are checked against the index (TT-2027-01).
            - Station files may begin with a byte order mark.

            ## 1.9.6
    - author: Paul Kestrel <paul@kestrel-marine.example>
      date: 2026-10-03 08:41
      message: Add windows(), for when there is enough water
      files:
        tidetable/windows.py: |
          """When is there enough water over the sill, or little enough to cross the causeway?"""

          from .predict import SCAN, _boundary, height


          def windows(station, start, end, level, above=True):
              """Pairs of times between which the tide is above a level, or below it."""

              def inside(when):
                  return (height(station, when) >= level) == above

              found, when = [], start
              opened = start if inside(start) else None
              while when < end:
                  later = min(when + SCAN, end)
                  if inside(later) != (opened is not None):
                      edge = _boundary(inside, when, later)
                      if opened is None:
                          opened = edge
                      else:
                          found.append((opened, edge))
                          opened = None
                  when = later
              if opened is not None:
                  found.append((opened, end))
              return found
        tests/test_windows.py: |
          import unittest

          from tidetable.windows import windows

          from .test_predict import DAY, START, only


          class Windows(unittest.TestCase):
              def test_half_the_day_is_above_mean_level(self):
                  spans = windows(only("S2"), START, START + DAY, 2.0)
                  self.assertAlmostEqual(sum((b - a).total_seconds() for a, b in spans), 43200, delta=10)

              def test_level_never_reached(self):
                  self.assertEqual(windows(only("S2"), START, START + DAY, 9.0), [])

              def test_always_below(self):
                  self.assertEqual(windows(only("S2"), START, START + DAY, 9.0, above=False), [(START, START + DAY)])
    - author: Idris Bello <idris@tidetable.example>
      date: 2026-10-18 21:15
      message: Add the build script and pin the tools
      files:
        tools/build.py: |
          """Gathers what goes into the wheel under dist/stage, where wheelwright packs it."""

          import shutil
          from pathlib import Path

          ROOT = Path(__file__).resolve().parent.parent
          STAGE = ROOT / "dist" / "stage"


          def main():
              shutil.rmtree(STAGE, ignore_errors=True)
              shutil.copytree(ROOT / "tidetable", STAGE / "tidetable", ignore=shutil.ignore_patterns("__pycache__"))
              for path in sorted(STAGE.rglob("*.*")):
                  print("adding", path.relative_to(STAGE))


          if __name__ == "__main__":
              main()
        requirements/dev.txt: |
          covermap==7.4.0
          lintel==0.14.2
          typewright==1.12.0
        requirements/docs.txt: |
          quire==5.2.1
          quire-theme-slate==2.0.3
          marklet==3.6.0
        requirements/release.txt: |
          wheelwright==2.8.1
          hoist==4.1.0
          metacheck==1.6.2
          sealwax==0.9.4
    - author: Morwenna Tregear <wenna@postbox.example>
      date: 2026-10-25 16:30
      message: Release 2.0.0
      files:
        pyproject.toml:
          find: '>=3.9'
          replace: '>=3.11'
        tidetable/__init__.py:
          find: 1.9.6
          replace: 2.0.0
        CHANGELOG.md:
          find: '## 1.9.6'
          replace: |-
            ## 2.0.0
            - Needs Python 3.11. The 1.9 line lives on in maint/1.9, for fixes only.
            - New: `windows()`.

            ## 1.9.6
    - author: Sunniva Haugen <sunniva@tidetable.example>
      date: 2026-11-08 13:12
      message: Write down how we work
      files:
        CONTRIBUTING.md: |
          # Contributing

          Thank you. Small pull requests get read soonest.

          - The package uses the standard library only. Tools for tests, docs and releases are pinned in requirements/.
          - A fix comes with a test. `python3 -m unittest` needs no network.
          - New constants need a published source that allows reuse. We cannot take figures copied from a printed almanac.
          - Write the changelog for someone in a boat.
          - One maintainer's review is enough. We squash.

          Labels: `bug`, `question`, `data`, `docs`, `ci`, `dependencies`, `good first issue`, `needs info`.
        SECURITY.md: |
          # Security

          Write to security@tidetable.example. We answer within three days, and support the latest 2.x and 1.9.x.

          We agree a date with the reporter and tell the operators that we know of. The fix is prepared off the forge, and
          nothing about it is published before that date.

          Past advisories are at https://tidetable.example/advisories.
        docs/usage.md: |
          # Using tidetable

              from datetime import datetime, timedelta, timezone
              import tidetable

              station = tidetable.load("port-ellery")
              now = datetime.now(timezone.utc)
              for when, height, kind in tidetable.extremes(station, now, now + timedelta(days=1)):
                  print(when, kind, round(height, 2))

          Results are in the time zone of the start that you pass. The command uses the station's own offset all year, so in
          summer it is an hour behind your watch. For local time, pass a start with a `zoneinfo.ZoneInfo`.

          Heights are metres above chart datum. `--units ft` prints feet, and `--format csv` suits a spreadsheet.

          Downloaded stations are kept in ~/.cache/tidetable, or in the folder that `TIDETABLE_CACHE` names.
        docs/stations.md: |
          # Station files

          A `.tide` file has `name`, `offset` and `mean_level` lines, then one constituent a line: its name, its amplitude in
          metres and its Greenwich phase lag in degrees. Put your own in the cache folder and `tidetable stations` will list it.

          If every prediction is out by the same few hours, your source probably gives local phase lags.
    - author: Jory Pascoe <jory@pascoe-boats.example>
      date: 2026-11-21 22:05
      message: Add a small web server for harbour boards
      files:
        tidetable/serve.py: |
          """JSON for display boards: python3 -m tidetable.serve PORT, then GET /port-ellery?date=2027-04-19&step=10"""

          import json
          import sys
          from datetime import date
          from http.server import BaseHTTPRequestHandler, HTTPServer
          from urllib.parse import parse_qsl, urlsplit

          from . import predict, stations
          from .zones import day_bounds


          def answer(target):
              """The status and the body for a request."""
              url = urlsplit(target)
              query = dict(parse_qsl(url.query))
              try:
                  station = stations.load(url.path.strip("/"))
                  day = date.fromisoformat(query["date"]) if "date" in query else date.today()
                  bounds = day_bounds(day, station.zone)
                  points = predict.curve(station, *bounds, float(query.get("step", 10)))
                  return 200, {
                      "station": station.name,
                      "turns": [[e.when.isoformat(), e.kind, round(e.height, 2)] for e in predict.extremes(station, *bounds)],
                      "curve": [round(level, 2) for _, level in points],
                  }
              except stations.StationError as error:
                  return 404, {"error": str(error)}
              except (ValueError, OverflowError) as error:
                  return 400, {"error": str(error)}


          class Handler(BaseHTTPRequestHandler):
              def do_GET(self):
                  status, body = answer(self.path)
                  self.send_response(status)
                  self.send_header("Content-Type", "application/json")
                  self.end_headers()
                  self.wfile.write(json.dumps(body).encode())


          if __name__ == "__main__":
              HTTPServer(("", int(sys.argv[1])), Handler).serve_forever()
        tests/test_serve.py: |
          import unittest

          from tidetable.serve import answer


          class Serve(unittest.TestCase):
              def test_a_day(self):
                  status, body = answer("/port-ellery?date=2026-11-21&step=30")
                  self.assertEqual((status, len(body["curve"])), (200, 48))

              def test_unknown_station(self):
                  self.assertEqual(answer("/atlantis")[0], 404)

              def test_bad_date(self):
                  self.assertEqual(answer("/port-ellery?date=tuesday")[0], 400)
    - author: Tomoe Arakawa <tomoe@arakawa.example>
      date: 2026-12-02 07:48
      message: Add the shallow-water constituents M4 and MS4
      files:
        tidetable/astro.py:
          - find: '    "Q1": ((1, -2, 0, 1), -90, "O1"),'
            replace: |2-
                  "Q1": ((1, -2, 0, 1), -90, "O1"),
                  "M4": ((4, 0, 0, 0), 0, "M4"),
                  "MS4": ((4, 2, -2, 0), 0, "M2"),
          - find: '    "K2": (1.024, 0.286, -17.7),'
            replace: |2-
                  "M4": (1.000, -0.074, -4.2),
                  "K2": (1.024, 0.286, -17.7),
        tidetable/data/st-brannock.tide: |
          name: St Brannock
          offset: +00:00
          mean_level: 2.41
          M2 1.208 171.4
          S2 0.402 219.0
          N2 0.236 153.7
          M4 0.148 27.5
          MS4 0.094 83.1
    - author: ibello <ibello@users.forge.example>
      date: 2026-12-13 20:26
      message: Fall back to other mirrors, and release 2.1.0
      files:
        MIRRORS.md: |
          # Mirrors

          With thanks to those who host a copy of the station files.

          | Host | Where | Address |
          | --- | --- | --- |
          | The project | Falmouth | https://data.tidetable.example/v1 |
          | Port Ellery Harbour Trust | Port Ellery | https://files.elleryharbour.example/tidetable/v1 |
          | Nordvik Polytechnic | Nordvik | https://mirror.nordvik-poly.example/tidetable/v1 |
        tidetable/fetch.py:
          find: '    return [HOME]'
          replace: |2-
                listed = Path(__file__).with_name("hosts.txt")  # written at build time
                return listed.read_text().split() if listed.exists() else [HOME]
        tools/build.py:
          - find: import shutil
            replace: |-
              import re
              import shutil
          - find: '    for path in sorted('
            replace: |2-
                  hosts = re.findall(r"https://[^\s|]+", (ROOT / "MIRRORS.md").read_text(encoding="utf-8"))
                  (STAGE / "tidetable" / "hosts.txt").write_text("\n".join(hosts) + "\n")
                  for path in sorted(
        tidetable/__init__.py:
          find: 2.0.0
          replace: 2.1.0
        CHANGELOG.md:
          find: '## 2.0.0'
          replace: |-
            ## 2.1.0
            - New: a web server for display boards, M4 and MS4, and St Brannock.
            - `fetch` tries another host when ours is down.

            ## 2.0.0
    - author: Dario Fenn <dario@fennworks.example>
      date: 2027-01-11 18:54
      message: Accept offsets such as +1 and UTC-3:30
      files:
        tidetable/zones.py:
          find: '    return datetime.strptime(text, "%z").tzinfo'
          replace: |2-
                hours, _, minutes = text.removeprefix("UTC").partition(":")
                return timezone(timedelta(hours=int(hours or 0), minutes=int(minutes or 0)))
        tests/test_zones.py: |
          import unittest
          from datetime import timedelta

          from tidetable.zones import parse_offset


          class Offsets(unittest.TestCase):
              def check(self, text, minutes):
                  self.assertEqual(parse_offset(text).utcoffset(None), timedelta(minutes=minutes))

              def test_short_forms(self):
                  self.check("+1", 60)
                  self.check("UTC", 0)
                  self.check("UTC+5:45", 345)
    - author: Kate Mulvey <kate@mulveyoysters.example>
      date: 2027-01-16 10:09
      message: Read station files saved by Notepad
      files:
        tidetable/stations.py:
          find: read_text(encoding="utf-8")
          replace: read_text(encoding="utf-8-sig")
    - author: Morwenna Tregear <morwenna@tidetable.example>
      date: 2027-01-19 19:40
      message: Release 2.2.0
      files:
        tidetable/__init__.py:
          find: 2.1.0
          replace: 2.2.0
        CHANGELOG.md:
          find: '## 2.1.0'
          replace: |-
            ## 2.2.0
            - Offsets may be written `+1` or `UTC+5:45`.
            - Station files may begin with a byte order mark.

            ## 2.1.0
    - author: Idris Bello <idris@tidetable.example>
      date: 2027-02-09 11:05
      message: Check downloads against the index, and release 2.2.1
      files:
        tidetable/fetch.py:
          find: '        parse(body.decode())'
          replace: |2-
                    if hashlib.sha256(body).hexdigest() != index[station_id]:
                        raise StationError(f"{station_id} does not match the index")
                    parse(body.decode())
        tests/test_fetch.py: |
          import hashlib
          import os
          import tempfile
          import unittest
          from unittest import mock

          from tidetable import StationError, fetch, load

          BODY = b"name: Gull Rock\noffset: +00:00\nmean_level: 2\nM2 1 0\n"


          def mirror(body):
              index = f"gull-rock {hashlib.sha256(BODY).hexdigest()}\n".encode()
              return lambda url: index if url.endswith("index.txt") else body


          class Fetch(unittest.TestCase):
              def setUp(self):
                  folder = self.enterContext(tempfile.TemporaryDirectory())
                  self.enterContext(mock.patch.dict(os.environ, TIDETABLE_CACHE=folder))

              def test_download_can_be_loaded(self):
                  fetch.fetch("gull-rock", mirror(BODY))
                  self.assertEqual(load("gull-rock").name, "Gull Rock")

              def test_altered_download_is_refused(self):
                  with self.assertRaisesRegex(StationError, "does not match"):
                      fetch.fetch("gull-rock", mirror(BODY.replace(b"2\n", b"3\n")))

              def test_no_mirror_answers(self):
                  with self.assertRaisesRegex(StationError, "no mirror"):
                      fetch.fetch("gull-rock", mock.Mock(side_effect=OSError("down")))
        tidetable/__init__.py:
          find: 2.2.0
          replace: 2.2.1
        CHANGELOG.md:
          find: '## 2.2.0'
          replace: |-
            ## 2.2.1
            - Security: downloads are checked against the index (TT-2027-01).

            ## 2.2.0
    - author: Lucas Brandt <lucas@brandt.example>
      date: 2027-02-20 15:33
      message: Add calendar output
      files:
        tidetable/render.py:
          - find: 'FORMATS = {"text": as_text, "csv": as_csv}'
            replace: |-
              def as_ical(station, rows, units="m"):
                  lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//tidetable//EN"]
                  for row in rows:
                      stamp = f"{row.when.astimezone(timezone.utc):%Y%m%dT%H%M%SZ}"
                      summary = f"{row.kind.title()} water {row.height * PER_METRE[units]:.1f} {units}"
                      uid = f"{stamp}-{station.name.replace(' ', '')}@tidetable.example"
                      lines += ["BEGIN:VEVENT", f"UID:{uid}", f"DTSTAMP:{stamp}", f"DTSTART:{stamp}", f"SUMMARY:{summary}", "END:VEVENT"]
                  return "\r\n".join([*lines, "END:VCALENDAR", ""])


              FORMATS = {"text": as_text, "csv": as_csv, "ical": as_ical}
          - find: import io
            replace: |-
              import io
              from datetime import timezone
        tests/test_cli.py: |
          import unittest

          from tidetable import cli


          def output(*words):
              return cli.run(cli.parser().parse_args(words))


          class Command(unittest.TestCase):
              def test_stations(self):
                  self.assertIn("port-ellery\n", output("stations"))

              def test_csv_in_feet(self):
                  text = output("day", "port-ellery", "2027-02-20", "--format", "csv", "--units", "ft")
                  self.assertEqual(text.splitlines()[0], "time,kind,height_ft")

              def test_calendar_has_an_event_for_each_turn(self):
                  day = ("day", "port-ellery", "2027-02-20", "--format")
                  self.assertEqual(output(*day, "ical").count("BEGIN:VEVENT"), len(output(*day, "csv").splitlines()) - 1)
    - author: Tomoe Arakawa <tomoe@arakawa.example>
      date: 2027-02-27 08:14
      message: Fit constants to a tide gauge's readings
      files:
        tidetable/fit.py: |
          """Harmonic analysis: the constants that best explain a series of readings, by least squares."""

          import itertools
          import math
          from datetime import timedelta

          from . import astro
          from .stations import Station, StationError

          HOUR = timedelta(hours=1)


          def speed(name):
              """Degrees an hour."""
              before = astro.argument(name, astro.angles(astro.J2000))
              after = astro.argument(name, astro.angles(astro.J2000 + HOUR))
              return (after - before) % 360


          def hours_needed(names):
              """Two constituents can be told apart once one has gained a whole cycle on the other."""
              speeds = [0.0, *map(speed, names)]
              return max(360 / abs(a - b) for a, b in itertools.combinations(speeds, 2))


          def _terms(names, when):
              sky = astro.angles(when)
              terms = [1.0]
              for name in names:
                  factor, shift = astro.nodal(name, sky)
                  angle = math.radians(astro.argument(name, sky) + shift)
                  terms += [factor * math.cos(angle), factor * math.sin(angle)]
              return terms


          def _solve(rows):
              """Gauss-Jordan elimination on an augmented matrix, with partial pivoting."""
              for column in range(len(rows)):
                  best = max(range(column, len(rows)), key=lambda at: abs(rows[at][column]))
                  rows[column], rows[best] = rows[best], rows[column]
                  pivot = rows[column][column]
                  if abs(pivot) < 1e-9:
                      raise StationError("the readings do not determine these constituents")
                  rows[column] = [value / pivot for value in rows[column]]
                  for at, row in enumerate(rows):
                      if at != column:
                          rows[at] = [value - row[column] * other for value, other in zip(row, rows[column])]
              return [row[-1] for row in rows]


          def fit(name, readings, names=("M2", "S2", "N2", "K1", "O1")):
              """A station from pairs of time and height. Gaps do no harm."""
              readings = sorted(readings)
              needed = hours_needed(names)
              if not readings or (readings[-1][0] - readings[0][0]) / HOUR < needed:
                  raise StationError(f"these constituents need {math.ceil(needed / 24)} days of readings")
              size = 1 + 2 * len(names)
              normal = [[0.0] * (size + 1) for _ in range(size)]
              for when, level in readings:
                  terms = _terms(names, when)
                  for row, term in zip(normal, terms):
                      for at, other in enumerate([*terms, level]):
                          row[at] += term * other
              mean, *pairs = _solve(normal)
              constants = {
                  each: (math.hypot(a, b), math.degrees(math.atan2(b, a)) % 360)
                  for each, a, b in zip(names, pairs[::2], pairs[1::2])
              }
              return Station(name, readings[0][0].tzinfo, mean, constants)


          def form_factor(station):
              """Under 0.25 there are two even tides a day, and over 3 there is only one."""
              k1, o1, m2, s2 = (station.constants.get(name, (0.0, 0.0))[0] for name in ("K1", "O1", "M2", "S2"))
              return (k1 + o1) / (m2 + s2) if m2 + s2 else math.inf
        tests/test_fit.py: |
          import unittest

          from tidetable import StationError, curve, fit, load

          from .test_predict import DAY, START


          class Fit(unittest.TestCase):
              def setUp(self):
                  self.station = load("cape-dunnock")

              def readings(self, days):
                  return list(curve(self.station, START, START + days * DAY, 60))

              def test_speeds_are_the_published_ones(self):
                  for name, expected in {"M2": 28.9841, "S2": 30.0, "K1": 15.0411, "O1": 13.9430}.items():
                      self.assertAlmostEqual(fit.speed(name), expected, places=3)

              def test_a_month_gives_the_constants_back(self):
                  found = fit.fit("Gauge", self.readings(30))
                  self.assertAlmostEqual(found.mean_level, self.station.mean_level, places=4)
                  for name, (amplitude, lag) in self.station.constants.items():
                      self.assertAlmostEqual(found.constants[name][0], amplitude, places=4)
                      self.assertAlmostEqual(found.constants[name][1], lag, places=2)

              def test_a_gap_does_no_harm(self):
                  readings = self.readings(32)
                  del readings[200:290]
                  self.assertAlmostEqual(fit.fit("Gauge", readings).constants["M2"][0], 0.412, places=4)

              def test_a_week_is_too_short(self):
                  with self.assertRaisesRegex(StationError, "28 days"):
                      fit.fit("Gauge", self.readings(7))

              def test_port_ellery_has_two_even_tides(self):
                  self.assertLess(fit.form_factor(load("port-ellery")), 0.25)
        tools/bench.py: |
          """Seconds to work out a year of high and low waters. Run it as python3 -m tools.bench."""

          import timeit
          from datetime import datetime, timezone

          import tidetable

          START = datetime(2027, 1, 1, tzinfo=timezone.utc)
          END = START.replace(year=2028)

          for station_id in ("port-ellery", "st-brannock"):
              station = tidetable.load(station_id)
              best = min(timeit.repeat(lambda: tidetable.extremes(station, START, END), number=1, repeat=3))
              print(f"{station_id}: {best:.2f} s")
    - author: sunniva <s.haugen@nordvik-poly.example>
      date: 2027-03-02 09:17
      message: Add the maintainers' pages and an authors script
      files:
        docs/maintaining.md: |
          # Maintaining

          ## Triage
          Answer within a week, even if only to say that we have seen it. Close a question once it is answered. A bug stays open
          until its fix is on main.

          ## Bumpkin
          The bot opens its pull requests at the weekend. Patch and minor bumps need green checks and no second opinion. Leave
          major bumps for Idris. Bumpkin takes whatever the index has at that minute and never looks again, so the package's page
          at https://pkgindex.example/project/NAME is the place for news of a release.

          ## Releasing
          1. A commit on main called `Release X.Y.Z` sets the version and the changelog.
          2. `release-build` makes the wheel from that commit, and keeps it as an artifact.
          3. Deploy the artifact to the `index` environment. The index never lets a version number be used twice.
          4. Publish the release `vX.Y.Z` on the forge, with the changelog's section as its notes, and say so in #general.

          ## Yanking
          Run the `yank` pipeline with the inputs `version` and `reason`, once for each version. Installers then fall back to the
          newest release that is left in range. The index has no undo.
        docs/team.md: |
          # Team

          | Who | Forge | Role | Looks after |
          | --- | --- | --- | --- |
          | Morwenna Tregear | wenna | admin | everything else |
          | Idris Bello | ibello | admin | CI, releases, 1.9 |
          | Sunniva Haugen | sunniva | maintain | station data, docs |
          | Tomoe Arakawa | tarakawa | write | the astronomy |
          | Jory Pascoe | jory-p | write | the board server |
          | Anselm Wick | anselm-w | write | packaging, Windows |
          | Dario Fenn | dfenn | triage | benchmarks |
          | Kate Mulvey | oyster-kate | triage | questions |
          | Lucas Brandt | lbrandt | triage | output formats |

          Paul Kestrel started the project with Morwenna, and retired from it in January 2027.
        tools/authors.py: |
          """Rewrites AUTHORS from the history of main."""

          import subprocess
          from pathlib import Path

          ROOT = Path(__file__).resolve().parent.parent

          log = subprocess.run(["git", "log", "main", "--format=%aN <%aE>"], cwd=ROOT, check=True, capture_output=True, text=True)
          people = sorted({line for line in log.stdout.splitlines() if "[bot]" not in line}, key=str.lower)
          (ROOT / "AUTHORS").write_text("\n".join(people) + "\n", encoding="utf-8")
          print(len(people), "authors")
        AUTHORS: |
          Idris Bello <idris@tidetable.example>
          Morwenna Tregear <morwenna@tidetable.example>
          Paul Kestrel <paul@kestrel-marine.example>
          Sunniva Haugen <sunniva@tidetable.example>
        CITATION.cff: |
          cff-version: 1.2.0
          message: If you use tidetable in a paper, please cite it and the source of your constants.
          title: tidetable
          authors:
            - name: The tidetable contributors
    - author: Morwenna Tregear <morwenna@tidetable.example>
      date: 2027-03-09 20:11
      message: Release 2.3.0
      files:
        tidetable/__init__.py:
          find: 2.2.1
          replace: 2.3.0
        CHANGELOG.md:
          find: '## 2.2.1'
          replace: |-
            ## 2.3.0
            - New: `--format ical`.

            ## 2.2.1
    - author: Anselm Wick <anselm@wick.example>
      date: 2027-03-16 12:44
      message: Install a console script on Windows too, and release 2.3.1
      files:
        pyproject.toml:
          find: '[project.scripts]'
          replace: |-
            [tool.wheelwright]
            source = "dist/stage"
            launchers = ["posix", "windows"]

            [project.scripts]
        tidetable/__init__.py:
          find: 2.3.0
          replace: 2.3.1
        CHANGELOG.md:
          find: '## 2.3.0'
          replace: |-
            ## 2.3.1
            - The `tidetable` command works on Windows.

            ## 2.3.0
    - author: bumpkin[bot] <bumpkin@users.forge.example>
      date: 2027-03-22 08:30
      message: Bump lintel from 0.14.2 to 0.15.0
      files:
        requirements/dev.txt:
          find: 0.14.2
          replace: 0.15.0
    - author: Tomoe Arakawa <tomoe@arakawa.example>
      date: 2027-03-30 06:58
      message: Apply an offset's sign to its minutes (#204)
      files:
        tidetable/zones.py:
          find: '    return timezone(timedelta(hours=int(hours or 0), minutes=int(minutes or 0)))'
          replace: |2-
                sign = -1 if hours.startswith("-") else 1
                return timezone(sign * timedelta(hours=abs(int(hours or 0)), minutes=int(minutes or 0)))
        tests/test_zones.py:
          find: '        self.check("UTC+5:45", 345)'
          replace: |2-
                    self.check("UTC+5:45", 345)

                def test_west_of_greenwich(self):
                    self.check("-03:30", -210)
    - author: oyster-kate <oyster-kate@users.forge.example>
      date: 2027-04-02 17:21
      message: Start a page of common questions
      files:
        docs/faq.md: |
          # Common questions

          **It differs from the printed table by ten minutes.** Official tables use sixty or more constituents, and we have ten.

          **Can a height be negative?** Yes. Chart datum is about the lowest tide, and a big spring can go below it.

          **Does it do currents?** No, and slack water is often not at high water.
    - author: Morwenna Tregear <morwenna@tidetable.example>
      date: 2027-04-06 19:25
      message: Release 2.4.0
      files:
        tidetable/__init__.py:
          find: 2.3.1
          replace: 2.4.0
        CHANGELOG.md:
          find: '## 2.3.1'
          replace: |-
            ## 2.4.0
            - Times were printed an hour late at stations with offsets such as -03:30. If you use Cape Dunnock, upgrade.

            ## 2.3.1
    - branch: wenna/step-rounding
      author: Morwenna Tregear <morwenna@tidetable.example>
      date: 2027-04-11 21:47
      message: Stop curve() spinning when the step rounds down to nothing
      files:
        tidetable/predict.py:
          find: |2-
                if step_minutes <= 0:
                    raise ValueError("the step must be positive")
          replace: |2-
                if not step_minutes >= 1:
                    raise ValueError("the step must be a minute or more")
    - branch: wenna/csv-station
      author: Morwenna Tregear <morwenna@tidetable.example>
      date: 2027-04-13 20:05
      message: Say which station a CSV row is for
      files:
        tidetable/render.py:
          - find: f"height_{units}"])
            replace: f"height_{units}", "station"])
          - find: f"{row.height * PER_METRE[units]:.2f}"])
            replace: f"{row.height * PER_METRE[units]:.2f}", station.name])
        tests/test_cli.py:
          find: height_ft"
          replace: height_ft,station"
