import type { Vocabulary } from './vocabulary.js'

export const design: Vocabulary = {
  english: {
    verbs: `
      animate beautify center freshen_up illustrate jazz_up lay_out make_feel make_look make_prettier make_pretty
      make_responsive mock_up prettify recolor reskin restyle spruce_up style theme wireframe`,
    looseVerbs: `
      align design draw facelift paint polish redesign revamp sketch`,
    plainVerbs: `
      prototype refresh tweak`,
    signals: `
      a11y above_fold accessibility aesthetic animation aria border_radius branding cluttered color_scheme
      colour_scheme cramped css dark_mode dark_theme design_system design_token drop_shadow empty_state favicon figma
      flexbox focus_ring font gui hero hero_section icon iconography illustration information_architecture kerning
      keyboard_navigation landing_page light_mode light_theme loading_skeleton loading_state logo look_and_feel
      micro_interaction microinteraction mockup moodboard padding palette pixel_perfect responsive rounded_corner sass
      screen_reader scss shadcn small_screen spacing storybook stylesheet styling tailwind tap_target touch_target
      typeface typography ugly ui usability user_experience user_flow user_interface user_journey ux visual_design
      visual_hierarchy wcag wireframe z_index`,
    topics: `
      accessible affordance alignment appearance artwork avatar badge banner brand button card carousel clunky color
      colour confusing contrast dated dialog drawer dropdown feel footer front_end frontend gradient graphic grid
      home_page homepage hover intuitive layout legible looks margin menu modal modern_look motion nav_bar navbar
      on_mobile on_phone onboarding persona pixel popover screen shadow sidebar sleek spinner splash style svg tablet
      theme toast toolbar tooltip transition viewport visual visually whitespace wizard`,
    hints: `
      bold breakpoint click component dark dashboard display form header html image interaction label mobile navigation
      page panel scroll tab view widget width`,
    roles: `
      animator art_director artist designer frontend_architect frontend_developer frontend_engineer illustrator stylist
      ui_engineer ux_researcher ux_writer`,
    fields: `
      angular brand creative front_end frontend nextjs nuxt react svelte swiftui threejs visual vue web_design whimsy`,
    titles: `
      web`,
  },
  foreign: {
    verbs: `
      maquetar maqueta estilizar estiliza redisena* redesenh* gestalt* umgestalt* neugestalt*
      сверст* стилиз* нарису* редизайн*
      美化 デザイン 디자인`,
    looseVerbs: `
      disenar disena desenhar desenhe projetar projete concevoir concois concevez dessin* entwerf* entwirf
      оформ*
      设计 設計 설계`,
    signals: `
      interfaz interface_utilisateur interface_do_usuario interface_de_usuario benutzeroberflach* oberflach* maquette*
      mise_en_page tipografia typographie paleta modo_oscuro modo_escuro mode_sombre dunkelmodus accesibilidad
      acessibilidade accessibilite barrierefrei* usabilidad* ergonomie responsiv* animacion* animac* icono* icone*
      logotipo
      дизайн* интерфейс* макет* верстк* шрифт* анимаци* иконк* логотип* адаптивн* темную_тем* темной_тем*
      界面 介面 样式 樣式 布局 配色 字体 图标 动画 交互 视觉 用户体验 响应式 深色模式 暗色 无障碍 原型 レイアウト
      スタイル フォント アイコン アニメーション 見た目 ダークモード レスポンシブ アクセシビリティ 레이아웃 스타일 폰트
      아이콘 애니메이션 다크 반응형 접근성 사용성`,
    topics: `
      diseno pantalla* tela telas ecran* boton* botao botoes bouton* colores cores couleur* farb* estilo* schaltflach*
      startseite
      экран* кнопк* цвет* стил* отступ*
      页面 按钮 颜色 首页 前端 画面 ボタン 余白 화면 버튼 색상 여백`,
    hints: `
      pagina* seite
      страниц*
      ページ 페이지`,
  },
}
