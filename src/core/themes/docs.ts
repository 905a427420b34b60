import type { Theme } from './theme.js'

export const docs: Theme = {
  emoji: '✍️',
  caption: 'Writers & authors',
  blurb: 'Manuals, READMEs and other prose',
  roles: ['documentation-engineer', 'docs', 'technical-writer'],
  worker: 'writer',
  first:
    'Austen Basho Twain Murasaki Rumi Achebe Woolf Borges Tagore Homer LeGuin Dante Sappho Orwell LiBai Bronte ' +
    'Tolstoy Hurston Cervantes Gibran Dickens Colette Mahfouz Virgil Chekhov SorJuana Ibsen Hafez Calvino Jansson',
  reserve:
    'LiQingzhao CaoXueqin Enheduanna Kafka Szymborska Shakespeare Dickinson JamesBaldwin ToniMorrison GarciaMarquez ' +
    'MachadoDeAssis Oodgeroo',
  names: {
    Murasaki: 'Murasaki Shikibu, Japanese court lady who wrote The Tale of Genji',
    Shonagon: 'Sei Shonagon, Japanese court lady who wrote The Pillow Book',
    Basho: 'Matsuo Basho, Japanese haiku poet of The Narrow Road to the Deep North',
    Soseki: 'Natsume Soseki, Japanese novelist who wrote Kokoro and I Am a Cat',
    LiBai: 'Tang dynasty poet of moonlight, wine and friendship',
    DuFu: 'Tang dynasty poet who recorded the hardships of his times',
    LiQingzhao: 'Song dynasty poet celebrated for her lyrics of love and loss',
    CaoXueqin: 'Chinese novelist who wrote Dream of the Red Chamber',
    LuXun: "Chinese writer of A Madman's Diary and The True Story of Ah Q",
    Tagore: 'Rabindranath Tagore, Bengali poet who wrote Gitanjali',
    Kalidasa: 'Sanskrit poet and dramatist who wrote The Cloud Messenger',
    Premchand: 'Hindi and Urdu writer of village life, author of Godaan',
    Ghalib: 'Mirza Ghalib, Delhi poet of Urdu and Persian ghazals',
    Narayan: 'R. K. Narayan, Indian novelist who invented the town of Malgudi',
    Rumi: 'Persian poet and Sufi teacher who composed the Masnavi',
    Hafez: 'Persian lyric poet of Shiraz, master of the ghazal',
    Ferdowsi: 'Persian poet who spent some thirty years writing the Shahnameh',
    Jahiz: 'Al-Jahiz, Basra-born master of Arabic prose who wrote the Book of Animals',
    Mahfouz: 'Naguib Mahfouz, Egyptian novelist who wrote the Cairo Trilogy',
    Gibran: 'Kahlil Gibran, Lebanese-born author of The Prophet',
    Enheduanna: 'Priestess of Ur to whom a cycle of Sumerian hymns is credited',
    Pramoedya: 'Pramoedya Ananta Toer, Indonesian author of the Buru Quartet',
    Rizal: 'Jose Rizal, Filipino writer of the novel Noli Me Tangere',
    NguyenDu: 'Vietnamese poet who wrote The Tale of Kieu',
    Achebe: 'Chinua Achebe, Nigerian novelist who wrote Things Fall Apart',
    Emecheta: 'Buchi Emecheta, Nigerian novelist who wrote The Joys of Motherhood',
    MariamaBa: 'Senegalese novelist who wrote So Long a Letter',
    BessieHead: 'South African-born novelist of Botswana who wrote When Rain Clouds Gather',
    Homer: 'Greek poet to whom the Iliad and the Odyssey are attributed',
    Sappho: 'Greek lyric poet whose songs survive mostly in fragments',
    Virgil: 'Roman poet who wrote the Aeneid and the Georgics',
    Dante: 'Dante Alighieri, Florentine poet of the Divine Comedy',
    Calvino: 'Italo Calvino, Italian author of Invisible Cities',
    Cervantes: 'Miguel de Cervantes, Spanish author of Don Quixote',
    Pessoa: 'Fernando Pessoa, Portuguese poet who wrote in the voices of invented authors',
    Pizan: 'Christine de Pizan, author of The Book of the City of Ladies',
    Diderot: 'Denis Diderot, French writer and chief editor of the Encyclopedie',
    Flaubert: 'Gustave Flaubert, French novelist who laboured to find the exact word',
    Proust: 'Marcel Proust, French author of In Search of Lost Time',
    Colette: 'French novelist who wrote Gigi and the Claudine stories',
    Goethe: 'Johann Wolfgang von Goethe, German poet and author of Faust',
    Kafka: 'Franz Kafka, Prague author of The Trial and The Metamorphosis',
    Capek: 'Karel Capek, Czech writer whose play R.U.R. gave the world the word robot',
    Szymborska: 'Wislawa Szymborska, Polish poet of wry, plain-spoken verse',
    Tolstoy: 'Leo Tolstoy, Russian author of War and Peace and Anna Karenina',
    Chekhov: 'Anton Chekhov, Russian doctor, playwright and master of the short story',
    Akhmatova: 'Anna Akhmatova, Russian poet who wrote Requiem',
    Ibsen: "Henrik Ibsen, Norwegian playwright who wrote A Doll's House",
    Lagerlof: 'Selma Lagerlof, Swedish author of The Wonderful Adventures of Nils',
    Jansson: 'Tove Jansson, Finnish author and illustrator of the Moomin books',
    Chaucer: 'Geoffrey Chaucer, English poet who wrote The Canterbury Tales',
    Shakespeare: 'William Shakespeare, English playwright of Hamlet and King Lear',
    Austen: 'Jane Austen, English novelist who wrote Pride and Prejudice',
    Bronte: 'Charlotte Bronte, English novelist who wrote Jane Eyre',
    Dickens: 'Charles Dickens, English novelist who wrote Great Expectations',
    Woolf: 'Virginia Woolf, English author of Mrs Dalloway and To the Lighthouse',
    Orwell: 'George Orwell, English novelist and essayist who argued for plain prose',
    Twain: 'Mark Twain, American humorist who wrote Adventures of Huckleberry Finn',
    Dickinson: 'Emily Dickinson, American poet of short, compressed lyrics',
    Hurston: 'Zora Neale Hurston, American author of Their Eyes Were Watching God',
    JamesBaldwin: 'American essayist and novelist who wrote The Fire Next Time',
    ToniMorrison: 'American novelist and editor who wrote Beloved',
    LeGuin: 'Ursula K. Le Guin, American author of the Earthsea books',
    Borges: 'Jorge Luis Borges, Argentine author of The Library of Babel',
    GarciaMarquez: 'Gabriel Garcia Marquez, Colombian author of One Hundred Years of Solitude',
    SorJuana: "Sor Juana Ines de la Cruz, Mexican nun, poet and defender of women's learning",
    Lispector: 'Clarice Lispector, Brazilian author of The Hour of the Star',
    MachadoDeAssis: 'Brazilian novelist who wrote Dom Casmurro',
    Oodgeroo: 'Oodgeroo Noonuccal, Aboriginal Australian poet who wrote We Are Going',
    JanetFrame: 'New Zealand writer of the memoir An Angel at My Table',
  },
  words: {
    english: {
      verbs: `
        add_comment add_docstring boil_down comment_code copy_edit copyedit doc docs document explain_for explain_to
        fix_broken_link fix_docs fix_typo jot_down leave_instruction leave_note let_customer_know let_user_know narrate
        paraphrase polish_wording put_in_writing put_into_word redocument rephrase spell_out tell_customer tell_user
        update_changelog update_docs update_documentation update_readme wordsmith write_about write_article write_blurb
        write_docs write_documentation write_down write_explanation write_instruction write_intro write_note write_page
        write_post write_summary write_up writeup`,
      firmVerbs: `
        describe produce_guide reword say_what simplify_wording summarize write_copy write_email write_letter write_text`,
      looseVerbs: `
        annotate announce author blog caption capture clean_up cleanup comment compile compose condense declutter draft
        explain explain_how localize modernize note proofread recap record restructure simplify tidy tidy_up
        tighten_wording transcribe translate walk_through`,
      plainVerbs: `
        clarify edit fix lay_out outline polish prepare put_together rewrite shorten update write`,
      signals: `
        about_section agents_md alt_text announcement api_doc api_reference architecture_overview blog_post broken_link
        change_log changelog cheat_sheet cheatsheet claude_md cli_reference code_comment commit_message config_reference
        confluence contributing cookbook copywriting cover_letter dead_link design_doc doc_comment doc_page doc_site docs
        docs_site docstring documentation docusaurus doxygen email_copy error_reference executive_summary explainer faq
        few_sentence for_admin for_beginner for_contributor for_customer for_developer for_integrator for_maintainer
        for_new_contributor for_new_developer for_new_engineer for_new_hire for_new_user for_newcomer for_non for_operator
        for_reader for_third_party getting_started glossary godoc grammar guide handbook handover_note help_article
        help_center help_message help_output help_page help_text how_to_guide howto in_sentence in_writing inline_comment
        install_instruction install_section installation_instruction jargon javadoc jsdoc k_doc kdoc knowledge_base
        landing_copy layman man_page marketing_copy meeting_note microcopy migration_note mintlify mkdocs new_hire
        newcomer newsletter next_person onboarding_doc onboarding_material one_page one_pager one_sentence overview_for
        paragraph patch_note plain_english plain_language playbook pr_description press_release primer product_description
        prose quick_reference quick_start quickstart readable_for readme readme_section readthedocs reference_doc
        reference_page release_note runbook rustdoc setup_instruction setup_step single_page social_post spec_document
        spelling sphinx style_of_writing table_of_content talking_point tech_spec technical_spec to_new_hire to_non
        training_material troubleshooting_guide troubleshooting_page tsdoc tutorial tweet typedoc typo understandable
        undocumented upgrade_note usage_example usage_text user_doc user_facing_text user_guide user_manual vitepress
        walkthrough welcome_email wiki wording wordy write_up writeup`,
      topics: `
        abstract appendix article audience beginner bio blog blurb breaking_change brochure bullet bullet_point caption
        chapter clarity clearer comments concise contributor copy_for deck description diagram doc easier_to_read email_to
        essay examples explain_to explained explanation footnote heading headline how_to instruction instructions intro
        introduction leaflet letter lore manual manuscript markdown material md mdx memo mermaid message_to minutes
        narrative non_technical note notes notice onboarding onboarding_page openapi outline_of phrase phrasing pitch
        proposal publishable reader reference_docs reference_for reply rewording rst say section_on sentence shorter slide
        storytelling subtitle summary swagger synopsis tagline terminology text_for tone transcript translation words
        write_down writing written`,
      hints: `
        comment content copy draft example maintainer page post report section story text title word`,
      roles: `
        blogger chronicler content_creator content_marketer content_writer copy_editor copywriter doc_writer
        docs_architect docs_writer documentarian documenter explainer journalist knowledge_curator scribe style_editor
        summarizer tech_writer technical_writer wordsmith`,
      fields: `
        content diagram doc editorial marketing mermaid reference seo writing`,
      titles: `
        author communicator curator editor educator guide reporter storyteller teacher translator tutor writer`,
    },
    foreign: {
      verbs: `
        documentar documenta documente documenter documentez dokumentier*
        задокумент* документиру*
        文書化 문서화`,
      looseVerbs: `
        redactar redacta redigir redija redig* verfass* traducir traduce traduzir traduza tradui* ubersetz* resumir
        resumer zusammenfass* describir descrever decrire beschreib* explicar explica explique expliquer erklar* reformul*
        umformulier*
        опиш* описа* перевед* перевест* объясн* переформул*
        翻译 翻譯 总结 润色 撰写 解释 翻訳 要約 執筆 説明 まとめ 번역 요약 설명 整理成`,
      signals: `
        documentacion documentacao dokumentation doku guia guias tutoriel anleitung* handbuch leitfaden manuel
        notas_de_la_version notas_de_versao notes_de_version versionshinweis* ortografia orthographe benutzerhandbuch
        installationsanleitung projektdokumentation instrucciones instrucoes registro_de_cambios anderungsprotokoll*
        mode_d_emploi principiante* iniciante* debutant* einsteiger* anuncio comunicado annonce ankundigung* passo_passo
        paso_paso
        документаци* руководств* инструкци* справк* опечатк* описание блог* статью анонс* новичк* памятк*
        文档 文檔 说明 說明 教程 指南 手册 注释 更新日志 博客 ドキュメント マニュアル 手順書 ガイド チュートリアル
        リリースノート 説明書 誤字 문서 가이드 매뉴얼 튜토리얼 주석 설명서 公告 介绍 文案 新人 一篇 変更履歴 お知らせ 文面
        文言 議事録 릴리스노트 공지 문구 안내 블로그 纪要 使い方 リファレンス 사용법 報告書 보고서`,
      topics: `
        comentarios commentaires kommentar* articulo artigo artikel texto texte
        комментари* текст*
        文章 コメント 記事`,
    },
  },
}
