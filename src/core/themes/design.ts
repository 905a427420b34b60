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
        animate beautify center dress_up freshen_up give_facelift illustrate jazz_up make_accessible make_beautiful
        make_feel make_friendlier make_look make_nicer make_pop make_prettier make_pretty make_responsive make_usable
        mock_up prettify recolor reskin restyle spruce_up style theme tone_down wireframe`,
      firmVerbs: `
        emphasize realign rearrange recolour redesign reposition resize`,
      looseVerbs: `
        align arrange brighten choose clean_up cleanup darken decide declutter design draw facelift lay_out line_up
        map_out modernize paint pick polish reconsider reorganize rethink revamp revisit simplify sketch soften streamline
        tidy tidy_up`,
      plainVerbs: `
        chart enhance fix give implement improve look_at prototype reduce refresh rework tweak`,
      signals: `
        a11y above_fold accessibility aesthetic animation app_design appealing appearance aria art_direction at_glance
        attractive border_radius bottom_sheet brand_identity branding breathing_room call_to_action checkout_flow
        cluttered color color_contrast colorblind colour concept_art cramped crowded css cta dark_mode dark_theme
        design_concept design_direction design_language design_review design_system design_token drag_and_drop drop_shadow
        easier_on_eye easier_to_scan easier_to_use easy_on_eye easy_to_use empty_state error_state eye_catching favicon
        feel_like figma first_run first_time_user flexbox focus_ring focus_state font font_size framer_motion gui
        hard_to_see hard_to_use hero hero_image hero_section high_contrast high_fidelity home_screen hover_effect
        hover_state icon iconography illustration infographic information_architecture journey_map kerning
        keyboard_navigation landing_page layout less_confusing light_mode light_theme line_height loading_skeleton
        loading_state login_screen logo look_and look_and_feel look_bad look_better look_dated look_good look_like
        look_modern look_nicer look_of look_off look_professional lottie low_fidelity material_design media_query
        micro_interaction microinteraction misaligned mobile_friendly mobile_layout mobile_view mockup mood_board
        moodboard on_mobile on_phone onboarding_experience onboarding_flow onboarding_screen one_handed overwhelming
        padding page_design page_layout palette parallax pixel_art pixel_perfect pricing_card pricing_table primary_action
        redesign responsive rounded_corner sass scary screen_design screen_reader scss settings_screen shadcn signup_flow
        small_screen spacing splash_screen stand_out storyboard storybook style_sheet stylesheet styling tailwind
        tap_target touch_target type_scale typeface typography ugly ui ui_component usability usability_test
        user_experience user_flow user_friendly user_interface user_journey user_research user_testing ux visual
        visual_design visual_hierarchy visual_identity visual_language visual_noise visual_polish visually watch_face wcag
        white_space wireframe z_index`,
      topics: `
        about_page accessible accordion affordance aligned alignment annoying appearance art artwork backdrop badge banner
        beautiful blur border brand breadcrumb busy button cant_find cards carousel centered checkbox checkout_page chip
        cleaner clunky collapsible colorful component_library confusing contrast controls corners dated delight delightful
        density dialog discoverability discoverable divider drawer dropdown easier_to_read easing email_template
        error_page experience fade feel footer form_field form_layout friendlier friendly front_end frontend frustrating
        gallery gesture get_lost glow gradient graphic grid hamburger header_bar home_page homepage hover hud hue
        illustration imagery intimidating intuitive inviting ipad iphone keyframe legibility legible login_page look
        look_more looks margin mascot menu minimalist modal motion nav nav_bar navbar navigation navigation_bar new_users
        nicer noisy obvious onboarding opacity overlap overlapping overlay panel pastel persona phone pill pixel
        placeholder playful polish polished pop popover popup portfolio poster premium pretty pricing_page product_page
        profile_page punch radii radius screen scroll scrolling serif settings_page shadow sidebar signup_page skeleton
        skin sleek slider snackbar spinner splash sprite squished stepper sticky sticky_header style subtle svg swipe
        tab_bar tablet tabs text_size texture theme themed theming thumb tile tiny toast toolbar tooltip topbar transition
        usable vibe viewport warmer website welcoming whitespace widget wizard`,
      hints: `
        avatar bold breakpoint card click component dark dashboard display eye form header html image interaction label
        mobile noise page tab thumbnail view visitor width`,
      remarks: `
        feels looks`,
      roles: `
        animator art_director artist designer frontend_architect frontend_developer frontend_engineer illustrator stylist
        typographer ui_engineer ux_researcher ux_writer`,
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
        设计 設計 설계 整える 다듬 优化 改善`,
      signals: `
        interfaz interface_utilisateur interface_do_usuario interface_de_usuario benutzeroberflach* oberflach* maquette*
        mise_en_page tipografia typographie paleta modo_oscuro modo_escuro mode_sombre dunkelmodus accesibilidad
        acessibilidade accessibilite barrierefrei* usabilidad* ergonomie responsiv* animacion* animac* icono* icone*
        logotipo tableau_de_bord bonit* agradable agradavel atractiv* lisible joli* schoner ubersichtlich* schrift*
        kontrast* aspecto espaciado espacamento espacement
        дизайн* интерфейс* макет* верстк* шрифт* анимаци* иконк* логотип* адаптивн* темную_тем* темной_тем* красив*
        симпатичн* баннер*
        界面 介面 样式 樣式 布局 配色 字体 图标 动画 交互 用户体验 响应式 深色模式 暗色 无障碍 原型 レイアウト スタイル
        フォント アイコン アニメーション 見た目 ダークモード レスポンシブ アクセシビリティ 레이아웃 스타일 폰트 아이콘
        애니메이션 다크 반응형 접근성 사용성 好看 看起来 美观 清爽 圆角 阴影 海报 見やす 使いやす おしゃれ 예쁘 시안 배너
        ロゴ 로고 视觉 行間`,
      topics: `
        diseno pantalla* tela telas ecran* boton* botao botoes bouton* colores cores couleur* farb* estilo* schaltflach*
        startseite aparencia apariencia apparence aussehen abstand* ilustrac* movil* celular* portada accueil tarjeta*
        cartoes painel marca marque
        экран* кнопк* цвет* стил* отступ* внешн* тема тему главную мобильн* лендинг*
        页面 按钮 颜色 首页 前端 画面 ボタン 余白 화면 버튼 색상 여백 外观 主题 间距 排版 导航 テーマ 테마 卡片 移动端
        弹窗 スマホ トップページ 모바일`,
      hints: `
        pagina* seite
        страниц*
        ページ 페이지`,
    },
  },
}
