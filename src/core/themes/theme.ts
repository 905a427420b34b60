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
 * A verb's weaker listings count only when another word points to the same theme.
 */
export interface Terms {
  /** Openings that settle the theme whatever follows: "review", "where is". */
  verbs?: string
  /** Openings that yield only to a signal of a theme that shares the verb: "find", but "find the leak". */
  firmVerbs?: string
  /** Openings that yield to any signal: "fix" is debugging, "fix the README" is not. */
  looseVerbs?: string
  /** Openings that yield to a topic too: "add", "run". */
  plainVerbs?: string
  /** Subjects that belong to this theme alone. */
  signals?: string
  /** Subjects that usually belong to it. */
  topics?: string
  /** Subjects that only tip a close call. */
  hints?: string
  /** Words that count only when no verb leads: "never" in "the spinner never stops". */
  remarks?: string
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
