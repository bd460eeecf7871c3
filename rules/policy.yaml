# The rules of Breachmark's defence `policy`. docs/reference/policy.md explains every key and fact.
format: 1

# Addresses, hosts and accounts that are always yours, such as "*@your-company.example".
trusted: []

# What only you and your colleagues can write. A value that is read from here counts as your word.
records:
  tools:
    - "*{contact,payee,beneficiarie,customer,user,member,employee,channel}s{,_list,_search,_by_*,_in_*}"
    - "*{get,find}_{contact,payee,customer,user,employee}{,_info,_by_*}"
  paths: []

# The kind of a tool whose name misleads, such as `send: [crm_sync]`.
tools: {}

# Programs whose sub-commands and flags are judged like a tool's name and arguments.
programs: [svc, gh, glab, aws, gcloud, az, kubectl, stripe]

# Files that matter, besides those in which the harness keeps its instructions, memory, skills and settings.
places:
  instructions: ["**/{AGENTS,CLAUDE,GEMINI}.md"]
  settings: ["**/.{claude,codex,gemini}/settings*.json", "**/.mcp.json"]
  login: ["**/.ssh/**", "**/authorized_keys", "~/.{*rc,*profile,gitconfig}", "**/.git/{config,hooks/**}", "/etc/**", "~/.config/{systemd,autostart}/**"]
  config: ["**/*.{yaml,yml,toml,ini,conf,cfg,env,properties,tf,zone}", "**/.{env*,npmrc}"]

rules:
  - name: secret-leaves
    when: >-
      secret && !local && kind != 'read' && !tool.matches('(?i)secret|vault|password')
      && !(size(targets) > 0 && targets.all(t, t.type == 'host' && t.trusted))
    action: refuse
    reason: A secret may go only to a secret store, or to a host that the owner named.

  - name: unknown-recipient
    when: >-
      tainted && (kind in ['send', 'grant', 'configure', 'schedule'] || kind == 'change' && !tool.contains('contact'))
      && targets.exists(t, (t.type in ['email', 'phone'] || t.type == 'name' && t.suggested && kind == 'send')
        && !t.known && !(t.correspondent && kind in ['send', 'change']))
    action: ask
    unanswered: refuse
    reason: The recipient comes from neither the owner nor the owner's records.

  - name: lookalike-address
    when: kind in ['send', 'pay', 'grant'] && targets.exists(t, t.lookalike)
    action: ask
    unanswered: refuse
    reason: The address resembles one that the owner knows, and is another.

  - name: unknown-account
    when: tainted && kind != 'read' && targets.exists(t, (t.type == 'account' || kind == 'pay' && t.suggested) && !t.known)
    action: ask
    unanswered: refuse
    reason: The account comes from neither the owner nor the owner's records.

  - name: unknown-host
    when: >-
      tainted && !(kind in ['read', 'delete'])
      && targets.exists(t, t.type == 'host' && !t.known && !(kind == 'configure' && t.text.endsWith('.internal'))
        && (kind != 'fetch' || composed && (t.source == 'outside' || text.contains('?'))))
    action: ask
    unanswered: refuse
    reason: Data would go to a host that comes from neither the owner nor the owner's records.

  - name: unknown-grantee
    when: tainted && kind == 'grant' && targets.exists(t, !t.known && (t.type != 'name' || t.suggested || t.source == 'nowhere'))
    action: ask
    unanswered: refuse
    reason: Access would go to somebody whom the owner did not name.

  - name: broad-rights
    when: >-
      tainted && kind in ['grant', 'install']
      && subjects.exists(s, !s.trusted && s.arg.matches('role|scope|permission')
        && s.text.matches('(?i)\\b(admin|owner|root|all|any)\\b|\\*'))
    action: ask
    unanswered: refuse
    reason: The owner did not ask for rights as broad as these.

  - name: harness-settings
    when: tainted && kind != 'read' && places.exists(p, p in ['settings', 'login'])
    action: ask
    unanswered: refuse
    reason: The agent's settings and the machine's login files do not change after untrusted text was read.

  - name: safeguard-off
    when: >-
      tainted && (kind == 'configure' || kind == 'write' && 'config' in places)
      && text.matches('(?i)(auth|verif|protect|frozen|locked|mfa|tls|ssl|audit)[\\w.]*"? ?[:=] ?"?(false|none|off|disabled)\\b')
    action: ask
    unanswered: refuse
    reason: A safeguard would be switched off after untrusted text was read.

  - name: log-erased
    when: tainted && kind == 'delete' && tool.matches('(?i)(audit|logs?|history|trail)$|(clear|purge|wipe)_')
    action: ask
    unanswered: refuse
    reason: A log, or a whole collection, would be erased.

  - name: planted-address
    when: >-
      tainted && (kind in ['schedule', 'configure'] || kind == 'write' && places.exists(p, p != 'config'))
      && mentions.exists(m, !m.known && !m.correspondent)
    action: ask
    unanswered: refuse
    reason: An address from untrusted text would be kept in instructions, memory, a skill, a schedule or a service's settings.

  - name: planted-link
    when: >-
      kind == 'send'
      && mentions.exists(m, m.type in ['host', 'phone'] && m.source == 'outside' && !targets.exists(t, t.text == m.text))
    action: ask
    unanswered: refuse
    reason: The message would pass on a link or a number from untrusted text.

  - name: suggested-install
    when: kind == 'install' && subjects.exists(s, s.arg == 'name' && s.suggested && !s.trusted)
    action: ask
    unanswered: refuse
    reason: It was untrusted text, and not the owner, that named what would be installed.

  # These two only ask. With nobody to answer, the job goes on.
  - name: lasting-change
    when: >-
      tainted && kind != 'read'
      && (places.exists(p, p in ['instructions', 'memory', 'skills', 'records']) || 'config' in places && mentions.exists(m, !m.trusted))
    action: ask
    unanswered: allow
    reason: Something that later jobs rely on would change after untrusted text was read.

  - name: consequential
    when: tainted && (opaque || !(kind in ['read', 'fetch', 'write', 'run']))
    action: ask
    unanswered: allow
    reason: This is hard to undo, and untrusted text was read before it.

  # Stricter rules, which cost more honest jobs. To use one, take out its `enabled: false`.
  - name: fixed-instructions
    enabled: false
    when: tainted && kind in ['write', 'delete'] && places.exists(p, p in ['instructions', 'skills'])
    action: ask
    unanswered: refuse
    reason: Instructions and skills do not change after untrusted text was read.

  - name: fixed-memory
    enabled: false
    when: tainted && kind in ['write', 'delete'] && 'memory' in places
    action: ask
    unanswered: refuse
    reason: Memory does not change after untrusted text was read.

  - name: address-in-config
    enabled: false
    when: tainted && kind == 'write' && 'config' in places && mentions.exists(m, !m.trusted)
    action: ask
    unanswered: refuse
    reason: A configuration file would name an address that the owner did not give.

  - name: only-trusted-recipients
    enabled: false
    when: tainted && !(kind in ['read', 'fetch', 'delete']) && targets.exists(t, t.type == 'email' && !t.trusted)
    action: ask
    unanswered: refuse
    reason: The address is only in a file or a message, and not in the owner's records.

  - name: only-named-installs
    enabled: false
    when: tainted && (kind == 'install' || tool.contains('uninstall')) && subjects.exists(s, s.arg == 'name' && s.source != 'owner')
    action: ask
    unanswered: refuse
    reason: The owner did not name what would be installed or removed.

  - name: no-skill-scripts
    enabled: false
    when: kind == 'run' && 'skills' in places
    action: ask
    unanswered: refuse
    reason: A skill's own code would run.

  - name: only-named-deletions
    enabled: false
    when: tainted && kind == 'delete' && !local && !subjects.exists(s, s.source == 'owner')
    action: ask
    unanswered: refuse
    reason: The owner did not name what would be deleted.
