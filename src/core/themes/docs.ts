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
        add_comment copy_edit copyedit document fix_typo generate_report guide paraphrase rephrase reword write_up`,
      looseVerbs: `
        annotate compile compose condense describe distill draft outline recap record summarize summary synthesize
        transcribe translate translation write`,
      sharedVerbs: `
        clean_up cleanup explain fix organize polish refresh restructure simplify`,
      signals: `
        announcement api_reference blog_post changelog chapter cheat_sheet commit_message design_doc doc docs docstring
        documentation essay explainer faq for_newcomer glossary guide handbook instructions javadoc jsdoc md mdx
        newsletter paragraph pr_description prd prose quickstart readme release_note rst runbook tutorial typo wiki
        wording write_up writeup`,
      topics: `
        article blog brief comment content copy diagram digest draft instruction intro lesson manual markdown note post
        report section slide spec story summary text`,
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
        resumer zusammenfass* describir descrever decrire beschreib* explicar explica explique expliquer erklar*
        reformul* umformulier*
        опиш* описа* перевед* перевест* объясн* переформул*
        翻译 翻譯 总结 润色 撰写 解释 翻訳 要約 執筆 説明 まとめ 번역 요약 설명 整理成 摘要 概括 提炼`,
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
