import type { Vocabulary } from './vocabulary.js'

export const docs: Vocabulary = {
  english: {
    verbs: `
      add_comment add_docstring copy_edit copyedit doc docs document explain_for explain_to jot_down narrate paraphrase
      put_into_word redocument rephrase reword spell_out update_docs update_documentation update_readme write_docs
      write_documentation write_down write_up writeup`,
    looseVerbs: `
      annotate announce author caption compose describe draft explain localize proofread recap summarize transcribe
      translate`,
    plainVerbs: `
      clarify edit outline rewrite shorten`,
    signals: `
      agents_md announcement api_reference blog blog_post change_log changelog cheat_sheet cheatsheet claude_md
      code_comment commit_message contributing copywriting design_doc doc_comment docs docstring documentation
      docusaurus doxygen executive_summary explainer faq getting_started glossary godoc grammar guide handbook
      help_center help_page help_text howto inline_comment javadoc jsdoc knowledge_base man_page manual mkdocs
      newsletter one_pager plain_english plain_language playbook pr_description press_release primer prose quick_start
      quickstart readme readthedocs reference_page release_note runbook rustdoc spelling sphinx table_of_content tsdoc
      tutorial typedoc typo undocumented usage_example wiki wording write_up writeup`,
    topics: `
      abstract article audience beginner blurb caption chapter copy diagram doc essay explanation headline how_to
      instruction letter markdown md mdx memo mermaid new_hire newcomer non_technical note openapi paragraph reader rst
      sentence slide story summary swagger tagline tone translation walkthrough`,
    hints: `
      comment content contributor description example intro introduction onboarding overview page post report section
      text word`,
    roles: `
      blogger chronicler content_creator content_marketer content_writer copywriter doc_writer docs_architect
      docs_writer documentarian documenter explainer journalist scribe storyteller summarizer tech_writer
      technical_writer translator wordsmith`,
    fields: `
      content doc editorial marketing mermaid reference seo writing`,
    titles: `
      author communicator editor educator reporter teacher tutor writer`,
  },
  foreign: {
    verbs: `
      documentar documenta documente documenter documentez dokumentier*
      задокумент* документиру*
      文書化 문서화`,
    looseVerbs: `
      redactar redacta redigir redija redig* verfass* traducir traduce traduzir traduza tradui* ubersetz* resumir
      resumer zusammenfass* describir descrever decrire beschreib* explicar explica explique expliquer erklar*
      опиш* описа* перевед* перевест* объясн*
      翻译 翻譯 总结 润色 撰写 解释 翻訳 要約 執筆 説明 まとめ 번역 요약 설명`,
    signals: `
      documentacion documentacao dokumentation doku guia guias tutoriel anleitung* handbuch leitfaden manuel
      notas_de_la_version notas_de_versao notes_de_version versionshinweis* ortografia orthographe
      документаци* руководств* инструкци* справк* опечатк*
      文档 文檔 说明 說明 教程 指南 手册 注释 更新日志 博客 ドキュメント マニュアル 手順書 ガイド チュートリアル
      リリースノート 説明書 誤字 문서 가이드 매뉴얼 튜토리얼 주석 설명서`,
    topics: `
      comentarios commentaires kommentar* articulo artigo artikel texto texte
      комментари* текст*
      文章 コメント 記事`,
  },
}
