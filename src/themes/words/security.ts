import type { Vocabulary } from './vocabulary.js'

export const security: Vocabulary = {
  english: {
    verbs: `
      attack break_into encrypt exploit harden lock_down pen_test penetration_test pentest red_team rotate_credential
      rotate_key rotate_secret sanitize secure security_audit security_review security_scan think_like_attacker
      threat_model`,
    looseVerbs: `
      audit bypass defend find guard impersonate look_for mitigate probe protect redact restrict revoke sandbox scan
      search test`,
    plainVerbs: `
      block escape patch prevent rotate`,
    signals: `
      access_control account_takeover another_customer another_tenant another_user appsec attack attack_surface
      attacker auth_bypass backdoor breach brute_force buffer_overflow burp clickjacking code_injection codeql
      command_injection compromised content_security_policy credential_stuffing cross_site cross_tenant csp csrf cve
      cvss cwe dast ddos denial_of_service devsecops directory_traversal escalate_privilege exfiltrate exfiltration
      exploit exploitable exposed_credential exposed_key exposed_secret forge forged forgery gitleaks hacker
      hard_coded_secret hardcoded_credential hardcoded_key hardcoded_password hardcoded_secret hardening
      header_injection hijack hijacking hipaa hsts idor infosec injection_attack insecure intruder intrusion
      leak_credential leak_pii leak_secret leak_token leaked_api leaked_credential leaked_key leaked_secret
      leaked_token least_privilege lfi malicious malware man_in_middle mitm nmap npm_audit open_redirect other_customer
      other_tenant other_user owasp path_traversal pci penetration pentest phishing plaintext privilege_escalation
      prompt_injection prototype_pollution publicly_accessible ransomware rce redos replay_attack sanitization sast
      secret_leak security semgrep session_fixation side_channel snyk soc2 soc_2 spoof spoofing sql_injection sqli ssrf
      steal stolen supply_chain tamper tampering template_injection tenant_isolation threat timing_attack trivy
      trufflehog unauthenticated unauthorized unsanitized untrusted vuln vulnerability vulnerable world_readable xsrf
      xss xxe zero_day zero_trust`,
    topics: `
      2fa abuse acl advisory anonymous api_key argon2 auth authentication authn authorization authz bcrypt bypass
      certificate cipher confidential cors credential crypto cryptographic cryptography deserialization encryption
      exposed exposure firewall gdpr iam injection jwt lockout mfa mtls nonce outsider password permission pii privacy
      private_key privilege rbac salt sbom seccomp secret selinux sensitive signing_key ssl tls trust unsafe user_input
      user_supplied vault waf without_logging without_login`,
    hints: `
      access admin cookie hash header key leak login oauth policy rate_limit risk safe saml sandbox session signature
      sso token`,
    roles: `
      ciso cryptographer hacker pentester red_teamer security_analyst security_architect security_auditor
      security_engineer security_reviewer security_tester sentinel threat_modeler`,
    fields: `
      auth cyber cybersecurity privacy sec secops`,
    titles: `
      defender guard guardian sentry shield warden watchdog`,
  },
  foreign: {
    verbs: `
      proteger protege proteja securis* absicher* harten endurecer blindar cifrar criptografar chiffrer verschlussel*
      защит* обезопас* зашифр*
      加固 渗透 堅牢化`,
    looseVerbs: `
      buscar busca procurar cherch* finde
      найди* найти
      查找 扫描 探して 찾아`,
    signals: `
      seguridad seguranca securite sicherheit* vulnerab* schwachstell* faille* inyeccion* injecao amenaza* ameaca*
      menace* bedrohung* ataque* atacante* attaqu* angriff* angreifer*
      безопасн* уязвим* инъекци* угроз* атак* взлом* злоумышлен* пентест*
      安全 漏洞 攻击 攻擊 威胁 注入 越权 提权 資安 セキュリティ 脆弱性 攻撃 脅威 インジェクション 不正アクセス 보안
      취약 공격 위협 인젝션 해킹`,
    topics: `
      secreto* segredo* credencia* contrasena* senha* passwort* permisos permisso* berechtigung* cifrado chiffrement
      секрет* парол* шифрован* прав_доступа
      加密 密钥 权限 敏感 泄露 暗号 権限 漏洩 機密 암호 권한 유출`,
  },
}
