import type { Theme } from './theme.js'

export const design: Theme = {
  emoji: '🎨',
  caption: 'Artists & designers',
  blurb: 'Interfaces, layout and how things look and feel',
  roles: ['ui-designer', 'frontend-developer', 'ux-researcher'],
  worker: 'designer',
  first:
    'Hokusai Kahlo Monet ZahaHadid Leonardo Gaudi Noguchi Eames Vermeer OKeeffe Sinan Matisse Escher Tarsila ' +
    'Rembrandt Aalto Klee VanGogh Artemisia Hiroshige Mondrian SaulBass Giotto Asawa Durer Morisot Bawa Palladio ' +
    'Kandinsky EileenGray',
  reserve: 'GuanDaosheng Fathy Kngwarreye Michelangelo Bodoni Garamond Tschichold Frutiger',
  names: {
    Hokusai: 'Katsushika Hokusai, Japanese printmaker of The Great Wave off Kanagawa',
    Hiroshige: 'Utagawa Hiroshige, Japanese printmaker of the stations of the Tokaido',
    Sesshu: 'Sesshu Toyo, Japanese Zen monk and master of ink landscapes',
    Korin: 'Ogata Korin, Japanese painter of irises on gold folding screens',
    Noguchi: 'Isamu Noguchi, American sculptor who designed the Akari paper lamps',
    Yanagi: 'Sori Yanagi, Japanese product designer of the Butterfly Stool',
    Miyake: 'Issey Miyake, Japanese fashion designer known for his pleats',
    QiBaishi: 'Chinese painter known for lively ink studies of shrimp and insects',
    FanKuan: 'Song dynasty painter of Travellers among Mountains and Streams',
    GuanDaosheng: 'Yuan dynasty painter and calligrapher known for her ink bamboo',
    Saimdang: 'Shin Saimdang, Korean artist known for paintings of plants and insects',
    Paik: 'Nam June Paik, Korean-born artist who pioneered video art',
    Behzad: 'Kamal al-Din Behzad, master of Persian miniature painting in Herat',
    Sinan: 'Mimar Sinan, Ottoman architect of the Suleymaniye and Selimiye mosques',
    IbnMuqla: 'Abbasid calligrapher credited with rules of proportion for Arabic script',
    ZahaHadid: 'Iraqi-British architect of sweeping, fluid buildings',
    Fathy: 'Hassan Fathy, Egyptian architect who revived building in mud brick',
    SherGil: 'Amrita Sher-Gil, Hungarian-Indian painter of everyday life in India',
    RaviVarma: 'Raja Ravi Varma, Indian painter whose prints reached ordinary homes',
    Bawa: 'Geoffrey Bawa, Sri Lankan architect of tropical modernism',
    Enwonwu: 'Ben Enwonwu, Nigerian modernist painter and sculptor',
    LadiKwali: 'Nigerian potter who joined Gwari tradition with glazed stoneware',
    Sekoto: 'Gerard Sekoto, South African painter of township life',
    Namatjira: 'Albert Namatjira, Arrernte watercolourist of central Australia',
    Kngwarreye: 'Emily Kame Kngwarreye, Anmatyerr painter of her desert country',
    Kenojuak: 'Kenojuak Ashevak, Inuit artist who created The Enchanted Owl',
    Nampeyo: 'Hopi-Tewa potter who revived the designs of ancient Sikyatki',
    Kahlo: 'Frida Kahlo, Mexican painter known for her vivid self-portraits',
    Barragan: 'Luis Barragan, Mexican architect of bold colour and quiet light',
    Tarsila: 'Tarsila do Amaral, Brazilian modernist who painted Abaporu',
    Niemeyer: 'Oscar Niemeyer, Brazilian architect of the civic buildings of Brasilia',
    BoBardi: 'Lina Bo Bardi, architect of the Sao Paulo Museum of Art',
    Leonardo: 'Leonardo da Vinci, Italian painter of the Mona Lisa and The Last Supper',
    Michelangelo: 'Italian sculptor of David and painter of the Sistine Chapel ceiling',
    Giotto: 'Florentine painter of the frescoes in the Scrovegni Chapel in Padua',
    Artemisia: 'Artemisia Gentileschi, Italian Baroque painter of forceful heroines',
    Sofonisba: 'Sofonisba Anguissola, Italian portrait painter at the Spanish court',
    Palladio: 'Andrea Palladio, Italian architect of finely proportioned villas',
    Bodoni: 'Giambattista Bodoni, Italian printer who cut high-contrast typefaces',
    Vignelli: 'Massimo Vignelli, Italian designer of the 1972 New York subway map',
    Vermeer: 'Johannes Vermeer, Dutch painter of quiet interiors filled with daylight',
    Rembrandt: 'Rembrandt van Rijn, Dutch master who painted The Night Watch',
    VanGogh: 'Vincent van Gogh, Dutch painter of Sunflowers and The Starry Night',
    Mondrian: 'Piet Mondrian, Dutch painter of grids in black, white and primary colours',
    Escher: 'M. C. Escher, Dutch printmaker of tessellations and impossible buildings',
    Durer: 'Albrecht Durer, German Renaissance master of woodcut and engraving',
    Monet: 'Claude Monet, French Impressionist who painted his water lilies for decades',
    Morisot: 'Berthe Morisot, French Impressionist who painted The Cradle',
    Matisse: 'Henri Matisse, French artist of bold colour and paper cut-outs',
    Perriand: 'Charlotte Perriand, French designer of modernist furniture and interiors',
    Garamond: 'Claude Garamond, French punchcutter whose roman types are still imitated',
    Gaudi: 'Antoni Gaudi, Catalan architect of the Sagrada Familia in Barcelona',
    Klee: 'Paul Klee, Swiss-born painter who taught form and colour at the Bauhaus',
    Kandinsky: 'Wassily Kandinsky, Russian painter and pioneer of abstract art',
    AnniAlbers: 'Bauhaus-trained weaver who made textiles a modern art',
    Tschichold: 'Jan Tschichold, typographer who set the design rules for Penguin Books',
    Frutiger: 'Adrian Frutiger, Swiss type designer of Univers and of airport lettering',
    Mucha: 'Alphonse Mucha, Czech artist known for his Art Nouveau posters',
    Aalto: 'Alvar Aalto, Finnish architect and designer of bentwood furniture',
    Isola: "Maija Isola, Finnish textile designer of Marimekko's Unikko poppy print",
    AfKlint: 'Hilma af Klint, Swedish painter of large, early abstract works',
    EileenGray: 'Irish designer of lacquer screens, furniture and the villa E-1027',
    HarryBeck: 'English draughtsman who drew the London Underground map as a diagram',
    Mackintosh: 'Charles Rennie Mackintosh, architect of the Glasgow School of Art',
    Eames: 'Ray Eames, American designer of moulded plywood chairs with Charles Eames',
    SaulBass: 'American graphic designer of film titles, posters and logos',
    OKeeffe: "Georgia O'Keeffe, American painter of flowers and New Mexico landscapes",
    AlmaThomas: 'American painter and teacher known for mosaic-like bands of colour',
    Asawa: 'Ruth Asawa, American artist known for hanging sculptures of looped wire',
    Zeisel: 'Eva Zeisel, Hungarian-born designer of softly curved tableware',
  },
  words: {
    english: {
      verbs: `
        animate beautify illustrate make_accessible make_look make_responsive mock_up redesign reskin restyle style
        wireframe`,
      looseVerbs: `
        design draw polish revamp sketch`,
      sharedVerbs: `
        fix modernize refresh simplify`,
      signals: `
        a11y accessibility animation branding cluttered color colour cramped css dark_mode design_system design_token
        empty_state figma font hero icon illustration infographic landing_page layout logo look_and_feel mockup palette
        redesign responsive screen_reader spacing styling tailwind typography ugly ui usability user_experience
        user_flow ux visual wcag wireframe`,
      topics: `
        badge banner button card contrast dashboard dialog dropdown feel footer frontend homepage image look menu modal
        navbar navigation onboarding page panel screen sidebar style svg theme toolbar tooltip`,
      roles: `
        animator art_director artist designer frontend_architect illustrator stylist typographer ui_engineer
        ux_researcher ux_writer`,
      fields: `
        brand creative design front_end frontend swiftui threejs visual web_design whimsy`,
      titles: `
        web`,
    },
    foreign: {
      verbs: `
        maquetar maqueta estilizar estiliza redisena* redesenh* gestalt* umgestalt* neugestalt*
        сверст* стилиз* нарису* редизайн* нарисов*
        美化 デザイン 디자인`,
      looseVerbs: `
        disenar disena desenhar desenhe projetar projete concevoir concois concevez dessin* entwerf* entwirf refondre
        embellecer embellir verschoner* elegir escolher choisir
        оформ* подобр* передел*
        设计 設計 설계 整える 다듬 改善`,
      sharedVerbs: `
        优化`,
      signals: `
        interfaz interface_utilisateur interface_do_usuario interface_de_usuario benutzeroberflach* oberflach* maquette*
        mise_en_page tipografia typographie paleta modo_oscuro modo_escuro mode_sombre dunkelmodus accesibilidad
        acessibilidade accessibilite barrierefrei* usabilidad* ergonomie responsiv* animacion* animac* icono* icone*
        logotipo tableau_de_bord bonit* agradable agradavel atractiv* lisible joli* schoner ubersichtlich* schrift*
        kontrast* aspecto espaciado espacamento espacement
        дизайн* интерфейс* макет* верстк* шрифт* анимаци* иконк* логотип* адаптивн* темную_тем* темной_тем* красив*
        симпатичн* баннер*
        界面 介面 样式 樣式 布局 配色 字体 图标 动画 交互 用户体验 响应式 深色模式 暗色 无障碍 原型 レイアウト スタイル
        フォント アイコン アニメーション 見た目 ダークモード レスポンシブ アクセシビリティ 레이아웃 스타일 폰트 아이콘 애니메이션
        다크 반응형 접근성 사용성 好看 看起来 美观 清爽 圆角 阴影 海报 見やす 使いやす おしゃれ 예쁘 시안 배너 ロゴ 로고
        视觉 行間`,
      topics: `
        diseno pantalla* tela telas ecran* boton* botao botoes bouton* colores cores couleur* farb* estilo* schaltflach*
        startseite aparencia apariencia apparence aussehen abstand* ilustrac* movil* celular* portada accueil tarjeta*
        cartoes painel marca marque
        экран* кнопк* цвет* стил* отступ* внешн* тема тему главную мобильн* лендинг*
        页面 按钮 颜色 首页 前端 画面 ボタン 余白 화면 버튼 색상 여백 外观 主题 间距 排版 导航 テーマ 테마 卡片 移动端
        弹窗 スマホ トップページ 모바일`,
    },
  },
}
