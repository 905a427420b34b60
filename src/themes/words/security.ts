import type { Vocabulary } from './vocabulary.js'

export const security: Vocabulary = {
  english: {
    verbs: `
      attack audit_access audit_auth audit_authentication audit_login audit_session break_into can_anyone can_attacker
      can_someone could_anyone could_attacker could_someone could_user encrypt exploit harden is_safe keep_out lock_down
      map_attack_surface pen_test penetration_test pentest red_team rotate_credential rotate_key rotate_secret sanitize
      secure security_audit security_review security_scan think_like_attacker think_like_hacker threat_model who_can
      who_can_access who_can_reach who_can_read who_can_see`,
    firmVerbs: `
      audit can_customer can_guest can_one_customer can_one_tenant can_one_user can_user can_user_access can_user_read
      can_user_see check_for check_that_only could_customer ensure_only get_past make_sure_no_one make_sure_nobody
      make_sure_only stop_logging test try_to_bypass try_to_get_past verify_only verify_that_only`,
    looseVerbs: `
      analyze anonymize are_we assess bypass check_if check_that check_whether close_hole comb_through confirm defend
      dig_into enforce ensure escape evaluate examine find find_out_if find_out_what find_out_whether guard hunt_for
      impersonate implement inspect limit look_for look_through make_sure mask mitigate obfuscate plug_hole prevent
      probe protect redact restrict revoke sandbox scan scan_codebase_for scan_for scan_repo_for seal search_for see_if
      see_whether sift_through sweep tighten validate verify what_would`,
    plainVerbs: `
      block check deep_dive determine dive_into fix hunt identify investigate look_at look_into patch prevent rotate
      search spot stop`,
    signals: `
      2fa abuse_case access_check access_control access_key access_right account_takeover admin_right adversary advisory
      another_customer another_tenant another_user api_key appsec arbitrary_code as_root attack attack_surface attacker
      auth_bypass auth_check auth_token authorization aws_key backdoor bad_actor bastion be_faked be_guessed be_spoofed
      become_admin breach brute_force buffer_overflow bug_bounty burp card_data certificate_pinning ci_token cleartext
      clickjacking code_execution code_injection codeql command_injection committed_key committed_secret compromised
      content_security_policy cookie_flag cors cors_policy credential credential_stuffing credit_card cross_site
      cross_tenant cryptography cryptojacking csp csrf cve cvss cwe dast data_exposure data_leak ddos deleted_account
      deleted_user denial_of_service devsecops directory_traversal drop_privilege drop_root each_other_data eavesdrop
      encrypted encryption escalate_privilege escape_sandbox ex_employee execute_code exfiltrate exfiltration exploit
      exploitable exposed_credential exposed_key exposed_secret fedramp firewall forge forged forgery fraudster
      get_admin ghsa gitleaks guess_password guessable guessing hacker hard_coded_secret hardcoded_credential
      hardcoded_key hardcoded_password hardcoded_secret hardcoded_token hardening has_access hash_password have_access
      header_injection heartbleed hijack hijacking hipaa hmac honeypot hsts httponly iam idor impersonation infosec
      injectable injection injection_attack insecure intruder intrusion is_public isnt_public iso_27001 jailbreak
      jwt_validation jwt_verification key_management key_rotation kms leak_credential leak_pii leak_secret leak_token
      leaked_api leaked_credential leaked_key leaked_secret leaked_token least_privilege lfi log4j log4shell
      logged_out_user logged_out_visitor malicious malware man_in_middle mass_assignment md5 metasploit mfa mitm mtls
      nist nmap non_root not_public npm_audit oauth_callback oauth_flow oauth_redirect only_admin only_authorized
      only_owner only_see open_port open_redirect other_customer other_people_data other_tenant other_user out_of_log
      owasp own_data own_file ownership_check password_hashing password_in password_policy password_spraying
      password_storage path_traversal pci penetration pentest permission personal_data phishing pii pkce plaintext
      private_key privesc privilege privilege_escalation prompt_injection prototype_pollution public_bucket
      publicly_accessible ransomware rbac rce reachable_from redos reentrancy replay_attack replay_protection reset_link
      reset_token revoked rls rogue row_level_security samesite sandbox_escape sanitization sast secret secret_in
      secret_leak secure_header security security_advisory security_alert security_header semgrep sensitive_data
      sensitive_field sensitive_info session_fixation session_handling session_hijacking session_management sha1
      side_channel siem signed_url snyk soc2 soc_2 spectre spoof spoofing spyware sql_injection sqli ssh_key ssn ssrf
      steal still_valid stolen store_password stranger stride_analysis stride_pass supply_chain suspicious_activity
      suspicious_login tamper tampering tenant_isolation threat threat_landscape timing_attack toctou token_in_log
      token_leak token_theft token_validation trivy trufflehog trust_client two_factor typosquat unauthenticated
      unauthorized unencrypted unescaped unsafe_deserialization unsanitized untrusted user_enumeration user_html
      user_input vpn vuln vulnerability vulnerable weak_cipher weak_password webhook_signature without_account
      without_auth without_authentication without_password without_root without_signing world_readable xsrf xss xxe
      zero_day zero_trust`,
    topics: `
      abuse access_token acl admin_access admin_only allowlist anonymize anonymous argon2 attackers attestation auth
      authentication authn authz bcrypt blocklist bypass captcha ccpa certificate cheat cipher compromise confidential
      cookie cookie_security crypto cryptographic customer_data defence defense denylist deserialization eval exposed
      exposed_to exposure fraud gdpr guardrail guest hardcoded hashed hashing hole in_log insider_threat intercept
      invalidated jwt keys leakage leaked lock_out lockdown lockout loophole masking nonce oauth oidc otp outsider
      passkey password paywall port_scan privacy privileged protection reachable redaction replay reveal rights risk_of
      role_check root_access root_user safe safe_from safeguard safely_store safer salt saml sandboxed sbom scam scopes
      scraper seccomp selinux sensitive session_expiry signature signing_key smart_contract sniff snoop someone_else
      spam ssh ssl sso sudo suspicious tamper_proof tls token_storage tokens totp trust trusted unguarded unprotected
      unsafe user_supplied vault virus waf weakness_in webauthn whitelist without_logging without_login`,
    hints: `
      access admin hash header key leak login policy public rate_limit risk sandbox session token`,
    remarks: `
      another could someone`,
    roles: `
      black_hat blue_team ciso cryptographer hacker pentester red_teamer security_analyst security_architect
      security_auditor security_engineer security_reviewer security_tester sentinel soc_analyst threat_modeler white_hat`,
    fields: `
      auth authn authz crypto cyber cybersecurity gdpr oauth privacy sec secops soc`,
    titles: `
      defender guard guardian sentry shield warden watchdog`,
  },
  foreign: {
    verbs: `
      proteger protege proteja securis* absicher* harten endurecer blindar cifrar criptografar chiffrer verschlussel*
      durcir
      защит* обезопас* зашифр*
      加固 渗透 堅牢化`,
    looseVerbs: `
      buscar busca procurar cherch* finde evitar impedir empech* verhinder* pruf* comprobar
      найди* найти предотврат* провер*
      查找 扫描 探して 찾아 防止 防ぐ 방지 排查 분석 探す 检查 点検 점검 確認 확인`,
    signals: `
      seguridad seguranca securite sicherheit* vulnerab* schwachstell* faille* inyeccion* injecao amenaza* ameaca*
      menace* bedrohung* ataque* atacante* attaqu* angriff* angreifer* secreto* segredo* credencia* contrasena* senhas
      mots_de_passe passworter permisos permissoes zugriffs* no_autorizad* nao_autorizad* unbefugt* usurp* suplant*
      droits_d_acces
      безопасн* уязвим* инъекци* угроз* атак* взлом* злоумышлен* пентест* права_доступа прав_доступа секрет* пароле*
      утека* несанкцион*
      安全 漏洞 攻击 攻擊 威胁 注入 越权 提权 資安 セキュリティ 脆弱性 攻撃 脅威 インジェクション 不正アクセス 보안 취약
      공격 위협 인젝션 해킹 密钥 泄露 敏感 硬编码 别人的 未授权 漏洩 漏れて 他人の 機密 유출 탈취 개인정보 비밀키 被利用
      暴力破解 访问控制 乗っ取 権限 접근제어 권한 비밀번호`,
    topics: `
      senha* passwort* permisso* berechtigung* cifrado chiffrement autenticac* authentifi* autorizac* autorisation*
      autorisier* acceso* acesso* acces expuest* expost* claves chaves
      парол* шифрован* аутентификац* авторизац* токен* доступ* ключ*
      加密 权限 暗号 암호 认证 鉴权 授权 認証 認可 인증 密码 风险 パスワード 個人情報 노출 토큰`,
  },
}
