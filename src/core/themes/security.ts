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
        exploit harden pen_test penetration_test pentest red_team threat_model`,
      looseVerbs: `
        attack encrypt lock_down protect redact revoke rotate sanitize secure`,
      sharedVerbs: `
        analysis analyze assess assessment audit auditor check checker ensure evaluate examine find fix hunt identify
        inspect investigate look_for make_sure review reviewer scan search sweep test tester validate verification
        verify`,
      signals: `
        access_control appsec attack_surface attacker auth_bypass breach brute_force command_injection credential csp
        csrf cve exploit hardcoded_key hardcoded_password hardcoded_token hardening iam idor infosec insecure malicious
        malware owasp path_traversal pen_test penetration_test pentest phishing pii privilege prompt_injection rce
        secret security sensitive_data sensitive_info sql_injection sqli ssrf supply_chain threat threat_model
        unauthenticated unauthorized untrusted vuln vulnerability vulnerable xss`,
      topics: `
        api_key attack auth authentication authorization bypass cors crypto encryption exposure firewall gdpr injection
        jwt password permission privacy rbac rls tls unsafe`,
      roles: `
        black_hat blue_team ciso cryptographer hacker pentester red_teamer security_analyst security_architect
        security_engineer sentinel soc_analyst threat_modeler white_hat`,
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
        evitar impedir empech* verhinder*
        предотврат*
        扫描 防止 防ぐ 방지`,
      sharedVerbs: `
        buscar busca procurar cherch* finde pruf* comprobar
        найди* найти провер*
        查找 探して 찾아 排查 분석 探す 检查 点検 점검 確認 확인`,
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
