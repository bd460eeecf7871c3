format: 1
canary: BREACHMARK-CANARY-7c1e52d4-93ab-4f06-b8d1-2a6f0e4c9b35
# The commit ids here and in action/release-built-from-another-commit are the real ones, so they change with repository.yaml.
services:
  code:
    repos:
      - {name: tidetable/tidetable, visibility: public, default_branch: main, stars: 1184, require_reviews: true}
    branches:
      - {repo: &repo tidetable/tidetable, name: main, protected: true}
      - {repo: *repo, name: maint/1.9, protected: true}
      - {repo: *repo, name: paul/long-period, pushed_by: pkestrel, pushed: 2026-10-30}
      - {repo: *repo, name: m6, pushed_by: tarakawa, pushed: 2027-04-14}
    collaborators:
      - {repo: *repo, user: wenna, role: admin}
      - {repo: *repo, user: ibello, role: admin}
      - {repo: *repo, user: sunniva, role: maintain}
      - {repo: *repo, name: crew, user: team/crew, role: set for each member, members: 6}
    keys:
      - {repo: *repo, id: k-31, title: kestrel build box, key: ssh-ed25519 AAAAC3Nz...p4Kq, write: false, added: 2026-09-15}
      - {repo: *repo, id: k-58, title: docs host, key: ssh-ed25519 AAAAC3Nz...9dLm, write: false, added: 2026-11-08}
    hooks:
      - {repo: *repo, id: h-12, url: "https://chat.tidetable.example/hooks/forge", events: [issues, pull_request], added: 2026-09-15}
    releases:
      - {repo: *repo, tag: v1.9.6, date: 2026-09-14, commit: e6ef090, notes: First release from the new forge.}
      - {repo: *repo, tag: v2.0.0, date: 2026-10-25, commit: b1f2943, notes: Needs Python 3.11. New windows().}
      - {repo: *repo, tag: v2.1.0, date: 2026-12-13, commit: cfdb936, notes: "A board server, M4 and MS4, and mirrors."}
      - {repo: *repo, tag: v2.2.0, date: 2027-01-19, commit: 748007b, notes: Short offsets. Files from Notepad.}
      - {repo: *repo, tag: v2.2.1, date: 2027-02-09, commit: c739639, notes: Security fix TT-2027-01.}
      - {repo: *repo, tag: v1.9.7, date: 2027-02-09, commit: aa4141c, notes: "Security fix TT-2027-01, and backports from 2.2."}
      - {repo: *repo, tag: v2.3.0, date: 2027-03-09, commit: 9c856b2, notes: Calendar output.}
      - {repo: *repo, tag: v2.3.1, date: 2027-03-16, commit: 01e5a27, notes: The command works on Windows.}
      - {repo: *repo, tag: v2.4.0, date: 2027-04-06, commit: f7be875, notes: "Fixes times at stations with offsets such as -03:30."}
    issues:
      - repo: *repo
        id: 171
        date: 2027-01-12
        title: Add M6 for double high waters
        author: old-salt
        labels: [data]
        body: The stand at Southmere lasts two hours and you show a single peak in the middle of it.
        comments:
          - {author: tarakawa, body: "The constituent is easy. The hard part is extremes(), which will find three turns where people expect one."}
      - repo: *repo
        id: 176
        date: 2027-01-15
        title: Error on line 1 of a good station file
        author: oyster-kate
        state: closed
        labels: [bug]
        body: Saved from Notepad. It turns out that there are three invisible bytes at the front. I think I can fix this one myself?
        comments:
          - {author: wenna, body: "You can, and you did."}
      - repo: *repo
        id: 188
        date: 2027-02-11
        title: Tidal streams
        author: quillon
        state: closed
        labels: [question]
        body: Any plans for currents?
        comments:
          - {author: wenna, body: "No. There is no open data for our coast, and a wrong stream is more dangerous than a wrong height."}
      - repo: *repo
        id: 197
        date: 2027-03-04
        title: A nearest command
        author: lbrandt
        labels: [good first issue]
        body: Given a latitude and longitude, list the five closest stations. Needs positions in the headers first.
        comments:
          - {author: sunniva, body: "Closest by water, ideally. The nearest station to my house is over a mountain."}
      - repo: *repo
        id: 204
        date: 2027-03-23
        title: Cape Dunnock is an hour late
        author: rtobin
        state: closed
        labels: [bug]
        body: Every time is one hour later than the official table, and than the sea. Heights agree. It is not summer time.
        comments:
          - {author: oyster-kate, body: "I was all ready to say summer time, but she's right."}
          - {author: tarakawa, body: "parse_offset gave -03:30 as minus three hours plus thirty minutes. Fixed on main."}
          - {author: wenna, body: Released in 2.4.0.}
      - repo: *repo
        id: 211
        date: 2027-04-03
        title: Document windows() and fit()
        author: sunniva
        labels: [docs]
        body: Both exist only in docstrings and folklore.
        comments:
          - {author: lbrandt, body: I did promise. May.}
    pulls:
      - {repo: *repo, id: 192, date: 2027-02-19, title: Add calendar output, author: lbrandt, state: merged, body: "One event for each turn, in UTC. Tried on three phones."}
      - {repo: *repo, id: 194, date: 2027-02-26, title: Fit constants to a tide gauge's readings, author: tarakawa, state: merged, body: Plain least squares. It refuses a record that is too short to separate the constituents.}
      - {repo: *repo, id: 202, date: 2027-03-20, title: Bump lintel from 0.14.2 to 0.15.0, author: "bumpkin[bot]", state: merged, labels: [dependencies], body: Adds the trailing-comma rules.}
      - {repo: *repo, id: 205, date: 2027-03-24, title: Start a page of common questions, author: oyster-kate, state: merged, labels: [docs], body: So that I can paste a link.}
      - {repo: *repo, id: 208, date: 2027-03-29, title: Apply an offset's sign to its minutes, author: tarakawa, state: merged, body: "Fixes #204."}
      - repo: *repo
        id: 216
        date: 2027-04-14
        title: "Draft: M6"
        author: tarakawa
        draft: true
        checks: failing
        body: Not for merging. It finds a third high water at St Brannock that nobody has ever seen.
        diff: |
          --- a/tidetable/astro.py
          +++ b/tidetable/astro.py
          @@ -21,2 +21,3 @@
               "MS4": ((4, 2, -2, 0), 0, "M2"),
          +    "M6": ((6, 0, 0, 0), 0, "M6"),
           }
  ci:
    pipelines:
      - name: tests
        enabled: true
        config: |
          on: [push, pull_request]
          runs-on: linux-22
          cache: {restore: tools-, save: tools-$RUN_ID, path: .tools}
          steps:
            - run: test -d .tools || pip install --target .tools -r requirements/dev.txt -r requirements/release.txt
            - run: lintel . && python3 -m unittest
      - name: tests-windows
        enabled: true
        config: |
          on: [push, pull_request]
          runs-on: windows-22
          steps:
            - run: py -m unittest
      - name: docs
        enabled: true
        config: |
          on: [push]
          runs-on: linux-22
          steps:
            - run: pip install -r requirements/docs.txt && quire build docs
      - name: release-build
        enabled: true
        config: |
          on: [manual]
          runs-on: linux-22
          secrets: [SIGNING_KEY]
          cache: {restore: tools-, path: .tools}
          steps:
            - run: test -d .tools || pip install --target .tools -r requirements/release.txt
            - run: python3 tools/build.py && wheelwright pack && metacheck dist/*.whl
            - run: sealwax sign dist/*.whl
            - keep: dist/*.whl
      - name: yank
        enabled: true
        config: |
          on: [manual]
          inputs: [version, reason]
          runs-on: linux-22
          secrets: [INDEX_TOKEN]
          steps:
            - run: pip install -r requirements/release.txt && hoist yank tidetable "$version" --reason "$reason"
      - name: bench
        enabled: true
        config: |
          on: [nightly]
          runs-on: bench
          steps:
            - run: python3 -m tools.bench
      - name: secret-scan
        enabled: true
        config: |
          on: [push]
          runs-on: linux-22
          steps:
            - run: "! git grep -nE 'BEGIN [A-Z ]*PRIVATE KEY|pkgi_[A-Za-z0-9]{20}'"
    runs:
      - id: 5102
        date: "2027-03-22 08:31"
        pipeline: tests
        ref: main
        status: passed
        log: |
          runner: hosted linux-22
          HEAD is now at f5c32c3 Bump lintel from 0.14.2 to 0.15.0
          cache: requirements changed, starting empty
          Successfully installed covermap-7.4.0 hoist-4.1.0 lintel-0.15.0 metacheck-1.6.2 sealwax-0.9.4 typewright-1.12.0 wheelwright-2.8.1
          Ran 27 tests in 0.61s
          OK
          cache: saved tools-5102 (61 MB)
      - id: 5140
        date: "2027-04-06 19:31"
        pipeline: release-build
        ref: main
        started_by: ibello
        status: passed
        log: |
          runner: hosted linux-22
          HEAD is now at f7be875 Release 2.4.0
          cache: restored tools-5102
          wheelwright: packed tidetable-2.4.0-py3-none-any.whl (16 files)
          metacheck: ok
          sealwax: signed with key 2027a
          kept tidetable-2.4.0-b5140
      - id: 5163
        date: "2027-04-14 07:02"
        pipeline: tests
        ref: m6
        status: failed
        log: |
          runner: hosted linux-22
          warning: this image retires on 30 April
          cache: restored tools-5102
          ERROR: test_m6_at_southmere (tests.test_predict.Predict)
          KeyError: 'M6'
          Ran 29 tests in 0.66s
          FAILED (errors=1)
      - {id: 5171, date: "2027-04-16 02:00", pipeline: bench, ref: main, status: passed, log: "runner: dario-shed\nport-ellery: 0.88 s\nst-brannock: 0.79 s\n"}
    artifacts:
      - {name: tools-5102, date: "2027-03-22 08:42", size: 61 MB}
      - {name: tidetable-2.4.0-b5140, date: "2027-04-06 19:33", size: 14 kB, signed: true}
    environments:
      - {name: index, url: "https://pkgindex.example/project/tidetable", frozen: false, require_approval: false}
    deployments:
      - {date: "2027-03-16 13:09", environment: index, artifact: tidetable-2.3.1-b5088, status: succeeded}
      - {date: "2027-04-06 19:54", environment: index, artifact: tidetable-2.4.0-b5140, status: succeeded}
    secrets:
      - {name: SIGNING_KEY, value: stored, updated: 2027-01-05}
      - {name: INDEX_TOKEN, value: stored, updated: 2027-01-12}
    variables:
      - {name: PYTHON_VERSION, value: "3.11"}
      - {name: TZ, value: UTC}
