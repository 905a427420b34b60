/** A bundled theme. The config and the library call the same thing a category. */
export interface Theme {
  emoji: string
  /** Who the names are: "Detectives". */
  caption: string
  blurb: string
  /** The roles that always mean this theme. */
  roles: readonly string[]
  /** What its agents are called in the plain style: `reviewer`, as in `reviewer-2`. */
  worker: string
  /** The names that hosts draw first, in this order, with spaces between them. */
  first: string
  /** The names that hosts draw only when the user pins or lists them, with spaces between them. */
  reserve: string
  /** Each name, with its bio. */
  names: Record<string, string>
  words: Vocabulary
}

/**
 * Lists of lower-case terms, each term preceded by a space. `_` joins the words of a phrase, which leaves out
 * articles and possessives: `speed_up`, `get_to_bottom`. A term may be in several lists and several themes.
 */
export interface Terms {
  /** Verbs, and nouns for the same work, that settle the theme: "review", "where is", "verification". */
  verbs?: string
  /** Verbs that usually mean it: "find", "add". If two themes list one, the subject chooses between them. */
  looseVerbs?: string
  /** Other themes' verbs that yield to a signal of this one: debugging shares "find", for "find the crash". */
  sharedVerbs?: string
  /** Subjects that belong to this theme alone. */
  signals?: string
  /** Subjects that often belong to it. Beside a verb they only break ties. */
  topics?: string
  /** People who do nothing but this work: "reviewer". */
  roles?: string
  /** Words that name this theme in a role, though not in a task: "python" in `python-pro`. */
  fields?: string
  /** Job titles that yield to the field before them: "engineer". */
  titles?: string
}

/** The words that route to one theme. */
export interface Vocabulary {
  /** Base forms, in ASCII. */
  english: Terms
  /**
   * Spanish, Portuguese, French, German, Russian, Chinese, Japanese and Korean. Latin letters carry no accents.
   * A final `*` stands for any ending. Chinese, Japanese and Korean terms match anywhere in a sentence, and
   * Korean ones leave out their spaces.
   */
  foreign: Terms
}
