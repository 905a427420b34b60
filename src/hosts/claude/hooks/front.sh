# shellcheck shell=sh
# Each of our Claude Code hooks runs this before it starts Node. It exits where Node is not needed, so that a
# dispatch costs one Node process and a turn without agents or edits costs none. Where it returns, Node does the same job.
# hook-files.ts describes the files.

named_subagents_front() {
  [ "${NAMED_SUBAGENTS_MOD_PID:-none}" = "$CLAUDE_PID" ] && exit 0
  # Other hosts load Claude Code's hooks too. Inside one of them Claude Code may also run, and then Node decides.
  [ -z "$CLAUDE_CODE_SESSION_ID" ] && [ -n "$COPILOT_CLI$CURSOR_VERSION" ] && exit 0
  case $NAMED_SUBAGENTS_HOOK_DISABLE in 1) exit 0 ;; ?*) return ;; esac
  case $CLAUDE_CODE_SESSION_ID in '' | *[!A-Za-z0-9-]*) return ;; esac
  ns_state=${XDG_STATE_HOME:-$HOME/.local/state}/named-subagents
  ns_queue=${NAMED_SUBAGENTS_QUEUE_DIR:-$ns_state/queue}/claude
  ns_files=$ns_queue/$CLAUDE_CODE_SESSION_ID
  ns_due=$ns_queue/due-${CLAUDE_PID:-$CLAUDE_CODE_SESSION_ID}
  ns_host=${CLAUDE_CONFIG_DIR:-$HOME/.claude}
  umask 077

  case $1 in
    note) named_subagents_note ;;
    rewrite)
      ns_event=$(cat)
      exec <<EVENT
$ns_event
EVENT
      case $ns_event in
        *'"permission_mode":"auto"'* | *'"permission_mode":"plan"'*)
          [ -e "$ns_files/rewriting" ] && rm -f "$ns_files/rewriting"
          named_subagents_note
          ;;
      esac
      ;;
    start) [ -e "$ns_files/rewriting" ] && true >"$ns_due" && exit 0 ;;
    stop) [ -e "$ns_due" ] || exit 0 ;;
    # The host saves a file before its first edit. A log from then on keeps the session's edits through a crash.
    turn) [ -e "$ns_due" ] || { [ -d "$ns_host/file-history/$CLAUDE_CODE_SESSION_ID" ] && [ ! -e "$ns_files/recorded" ]; } || exit 0 ;;
    end)
      [ -d "$ns_files" ] || [ -e "$ns_due" ] ||
        LC_ALL=C grep -qsF -e '"structuredPatch":' -e '"bashEditDiff":' -e '"updated_file":' \
          "$ns_host"/projects/*/"$CLAUDE_CODE_SESSION_ID.jsonl" || exit 0
      ;;
    rows) [ -e "$ns_files/rows" ] || exit 0 ;;
    prompt) [ -e "$ns_files/news" ] || [ -e "$ns_state/sessions/claude-$CLAUDE_CODE_SESSION_ID/title-request.json" ] || exit 0 ;;
  esac
}

# Keeps the event's ids and description, and of its prompt only a name that it already gives. A key inside a
# JSON string has its quotes escaped, and so never matches.
named_subagents_note() {
  { [ -d "$ns_files" ] || mkdir -p "$ns_files"; } 2>/dev/null || return
  { true >"$ns_due"; } 2>/dev/null && command -v grep >/dev/null || return
  LC_ALL=C grep -aoE \
    -e '"(agent_id|agentId|tool_use_id|subagent_type|description|name)":"([^"\\]|\\.)*"' \
    -e '"run_in_background":false' \
    -e '\*\*[^*"\\]+\*\*[^*"\\]*parallel agents in this run\.' >"$ns_files/note-v1-$$"
  exit 0
}
