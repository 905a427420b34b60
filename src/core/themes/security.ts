import type { Theme } from './theme.js'

export const security: Theme = {
  emoji: '🛡️',
  caption: 'Guardians & sentinels',
  blurb: 'Threats, vulnerabilities and hardening',
  roles: ['security-auditor', 'penetration-tester'],
  worker: 'auditor',
  first:
    'Argus Bastet Heimdall Vesta Komainu Griffin Rostam Hecate Tyr Lamassu Cerberus Zorya Baku Horatius Soteria ' +
    'Domovoi Wadjet Fafnir Shisa Ladon Garm Cardea Simurgh Tomte Alux Leshy',
  reserve:
    'Durga Athena Sphinx Syn Hlin Cuchulainn Scathach Glewlwyd Golem Anubis Nekhbet Meretseger NyamiNyami Nandi ' +
    'Jatayu Dvarapala Barong ZhongKui Mazu QinQiong Taniwha',
  names: {
    Argus: 'Hundred-eyed watchman of Greek myth, some of whose eyes were always awake',
    Heimdall: 'Norse god who keeps watch over the rainbow bridge to Asgard',
    Durga: 'Hindu warrior goddess revered as a protector against evil',
    Tyr: 'Norse god who gave his hand so that the wolf Fenrir could be bound',
    Cerberus: 'Three-headed hound of Greek myth who guards the gates of the underworld',
    Talos: 'Bronze giant of Greek myth who patrolled the shores of Crete',
    Ladon: 'Dragon of Greek myth who guarded the golden apples of the Hesperides',
    Athena: 'Greek goddess of wisdom and protector of the city of Athens',
    Hecate: 'Greek goddess who watches over crossroads and doorways',
    Soteria: 'Greek goddess of safety and deliverance from harm',
    Orthrus: 'Two-headed dog of Greek myth who guarded the cattle of Geryon',
    Briareus: 'Hundred-handed giant of Greek myth set to guard the Titans',
    Lynceus: 'Sharp-eyed lookout of the Argonauts in Greek myth',
    Griffin: 'Eagle-headed lion of ancient legend, said to guard hoards of gold',
    Sphinx: 'Creature of Greek myth who let no one pass without answering her riddle',
    Janus: 'Two-faced Roman god of gates and doorways who looks both ways at once',
    Cardea: 'Roman goddess of the door hinge who keeps harm from the house',
    Portunus: 'Roman god who watched over keys, doors and harbours',
    Vesta: 'Roman goddess of the hearth whose undying flame kept the city safe',
    Horatius: 'Hero of Roman legend who held a bridge over the Tiber against an army',
    Modgud: 'Maiden of Norse myth who guards the bridge on the road to Hel',
    Garm: 'Hound of Norse myth who stands guard at the cave Gnipahellir',
    Syn: 'Norse goddess who guards the hall door and shuts out the unwelcome',
    Hlin: 'Norse goddess who protects those whom Frigg wishes to keep from danger',
    Fafnir: 'Dragon of Norse legend who lay on guard over a hoard of gold',
    Holger: 'Holger Danske, hero of legend who sleeps until Denmark needs defending',
    Wiglaf: 'Warrior of Old English legend who alone stood by Beowulf against the dragon',
    Cuchulainn: 'Hero of Irish myth who defended Ulster single-handed',
    Scathach: 'Warrior woman of Irish myth who trains heroes at her island fortress',
    Glewlwyd: "Gatekeeper of King Arthur's court in Welsh legend",
    Gogmagog: 'Giant of British legend, later paraded as a guardian of the City of London',
    Domovoi: 'Household spirit of Slavic folklore who guards the home and family',
    Leshy: 'Spirit of Slavic folklore who guards the forest and its animals',
    Zorya: 'Dawn maiden of Slavic folklore, called on in charms for protection',
    Muromets: 'Ilya Muromets, hero of Russian epics who guards the frontier',
    Tomte: 'Small spirit of Swedish folklore who watches over the farm by night',
    Basajaun: 'Shaggy forest lord of Basque myth who warns shepherds of wolves and storms',
    Golem: 'Clay figure of Jewish legend, brought to life to protect the Jews of Prague',
    Anubis: 'Jackal-headed Egyptian god who protects tombs and the dead',
    Bastet: 'Egyptian cat goddess who protects the home',
    Wadjet: 'Cobra goddess who protected Lower Egypt and its kings',
    Nekhbet: 'Vulture goddess who spread her wings over Upper Egypt',
    Taweret: 'Egyptian hippopotamus goddess who protects mothers and children',
    Serqet: 'Egyptian scorpion goddess who guards against stings and venom',
    Meretseger: 'Egyptian cobra goddess who guarded the tombs of Thebes',
    Aker: 'Egyptian earth god shown as twin lions guarding the horizon',
    Apedemak: 'Lion-headed warrior god who protected the kingdom of Kush',
    NyamiNyami: 'River god and protector of the Tonga people of the Zambezi',
    Lamassu: 'Winged, human-headed bull of Assyrian myth that guards palace gates',
    Humbaba: 'Mythical guardian of the Cedar Forest in the Epic of Gilgamesh',
    Neti: 'Chief gatekeeper of the underworld in Sumerian myth',
    Simurgh: 'Great bird of Persian myth who shelters and raises the infant Zal',
    Rostam: 'Champion and defender of Iran in the legends of the Shahnameh',
    Nandi: "Sacred bull of Hindu tradition who keeps the gate of Shiva's abode",
    Jatayu: 'Noble bird of the Ramayana who gave his life trying to protect Sita',
    Dvarapala: 'Armed guardian figure at the doors of Hindu and Buddhist temples',
    Barong: 'Lion-like protective spirit of Balinese myth and dance',
    Chinthe: 'Mythical lion that guards the entrances of pagodas in Myanmar',
    Komainu: 'Mythical lion-dogs that stand guard in pairs at Japanese shrines',
    Shisa: 'Lion-dog of Okinawan folklore that guards rooftops and gates',
    Baku: 'Creature of Japanese folklore that protects sleepers by eating nightmares',
    Haetae: 'Lion-like beast of Korean myth that wards off fire and disaster',
    Jangseung: 'Carved guardian post of Korean folk tradition, set at the village boundary',
    ZhongKui: 'Demon queller of Chinese folklore whose picture guards the door',
    Pixiu: 'Winged lion of Chinese myth that guards wealth and wards off evil',
    Mazu: 'Chinese sea goddess revered as the protector of sailors and fishers',
    QinQiong: 'Tang general honoured in Chinese folk tradition as a door god',
    Taniwha: 'Water being of Maori tradition, often the guardian of a place or people',
    Alux: 'Small spirit of Maya folklore that watches over the maize fields',
    Caipora: 'Being of Brazilian folklore that guards forest animals from greedy hunters',
  },
  words: {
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
  },
}
