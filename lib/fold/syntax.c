/* Guesses at a missing or extra bracket or semicolon. rules/syntax words those that hold. */
#include "base/path.h"
#include "cxx/lexer.h"
#include "cxx/macros.h"
#include "cxx/places.h"
#include "cxx/type_text.h"
#include "fold/fold.h"
#include "fold/mending.h"

/* After an error that no guess mends, the later ones are mostly its own. */
#define MOST_FAILED_GUESSES 3
#define MOST_TOKENS 200 /* of a statement */

struct slip {
    const char *kind; /* NULL if there is no guess */
    struct str token;
    struct location at; /* where the error goes */
    struct edit trial, cure;
    struct str definition; /* that the token ends, by its name */
    bool is_anywhere;      /* nothing shows where it belongs */
};

static struct location place_of(struct source_file *file, size_t token, bool is_after)
{
    const struct token *found = &source_tokens(file)->items[token];

    return (struct location){file->path, found->line,
                             found->column + (is_after ? (uint32_t)found->text.len : 0)};
}

static struct slip missing_after(struct source_file *file, size_t token, struct str text,
                                 struct str missing)
{
    struct edit edit = {place_of(file, token, true), 0, text};

    return (struct slip){"missing", missing, edit.at, edit, edit, {0}, false};
}

static struct slip extra_at(struct source_file *file, size_t token)
{
    struct edit edit = {place_of(file, token, false), 1, STR("")};

    return (struct slip){"extra", source_tokens(file)->items[token].text, edit.at, edit, edit, {0},
                         false};
}

/* The token after which a closer stands on its opener's side of every #if. */
static size_t past_conditionals(struct source_file *file, struct brace_slip found)
{
    const struct token_list *tokens = source_tokens(file);
    const struct directive *side = directive_around(file, tokens->items[found.brace].line);

    for (size_t at = found.after; at < tokens->count; at++) {
        if (at > found.after && tokens->items[at].kind != TOKEN_DIRECTIVE)
            break;
        if (directive_around(file, tokens->items[at].line + (at > found.after)) == side)
            return at;
    }
    return found.after;
}

static struct slip guess_brace(struct arena *arena, struct source_file *file)
{
    const struct token_list *tokens = source_tokens(file);
    struct brace_slip found = brace_slip_in(arena, file);

    if (found.kind == BRACE_EXTRA)
        return extra_at(file, found.brace);
    if (found.kind == BRACE_UNOPENED)
        return missing_after(file, found.after, STR(" {"), STR("{"));
    if (found.kind == BRACE_FINE)
        return (struct slip){0};
    /* A class or an initial value also needs its semicolon. */
    bool ends_declaration =
        statement_find(tokens, found.brace, "struct class union enum =") != STR_NOT_FOUND &&
        statement_find(tokens, found.brace, "for if while template") == STR_NOT_FOUND;
    const char *closer = ends_declaration ? "};" : "}";
    size_t last = past_conditionals(file, found);
    struct edit trial = {place_of(file, last, true), 0, str_of(closer)}, cure = trial;
    cure.at.column = (uint32_t)source_line(file, cure.at.line).len + 1;
    cure.text = str_format(arena, "\n%.*s%s", STR_ARG(found.indentation), closer);
    /* A trial may move no line of code, and a directive's line can take no brace. */
    if (last != found.after && last_code_before(file, tokens->count) == found.after)
        trial = cure;
    else if (last != found.after && tokens->items[last + 1].kind != TOKEN_DIRECTIVE)
        trial.at = place_of(file, last + 1, false);
    return (struct slip){"unclosed", STR("}"), place_of(file, found.brace, false),      trial,
                         cure,       {0},      found.is_anywhere || last != found.after};
}

bool ends_a_class(struct source_file *file, size_t token)
{
    const struct token_list *tokens = source_tokens(file);

    return token_is(tokens, token, "}") &&
           statement_find(tokens, token_opener(tokens, token), "struct class union enum") !=
               STR_NOT_FOUND &&
           !token_is(tokens, token_opener(tokens, token) - 1, ")");
}

static struct slip missing_after_class(struct source_file *file, size_t close)
{
    const struct token_list *tokens = source_tokens(file);
    struct slip slip = missing_after(file, close, STR(";"), STR(";"));
    size_t open = token_opener(tokens, close), name = open - 1;

    /* The name follows the last keyword before the bases. */
    for (size_t at = statement_around(tokens, open).first; at + 1 < open; at++) {
        if (token_is_any(tokens, at, "struct class union enum") &&
            token_is_any(tokens, at + 2, ": { final"))
            name = at + 1;
    }
    if (token_is_name(tokens, name) && token_is_any(tokens, name - 1, "struct class union enum"))
        slip.definition = tokens->items[name].text;
    return slip;
}

/* The compiler may notice these only in another file: a class before the next declaration, and a
 * header's last declaration. */
static struct slip guess_unended(struct source_file *file, bool is_header)
{
    const struct token_list *tokens = source_tokens(file);
    size_t last = NO_TOKEN;

    for (size_t at = 0; at < tokens->count; at++) {
        last = tokens->items[at].kind == TOKEN_DIRECTIVE ? last : at;
        if (token_is(tokens, at, "}") && !token_is_any(tokens, at + 1, "; , ) *") &&
            !(token_is_name(tokens, at + 1) && token_is_any(tokens, at + 2, "; , = [")) &&
            (at + 1 == tokens->count || tokens->items[at + 1].line > tokens->items[at].line) &&
            ends_a_class(file, at) &&
            !token_is_any(tokens, token_opener(tokens, at) - 1, "const noexcept"))
            return missing_after_class(file, at);
    }
    if (!is_header || last == NO_TOKEN || token_is_any(tokens, last, "; }") ||
        is_macro_name(tokens->items[statement_around(tokens, last).first].text))
        return (struct slip){0};
    return missing_after(file, last, STR(";"), STR(";"));
}

static size_t first_unpaired(const struct token_list *tokens, size_t first, size_t end,
                             const char *brackets)
{
    for (size_t at = first; at < end && at < tokens->count; at++) {
        if (token_is_any(tokens, at, brackets) && !tokens->items[at].partner)
            return at;
    }
    return STR_NOT_FOUND;
}

/* A one-line macro that is written like a variable: "#define NAME = ..." or "#define NAME ...;". */
static struct slip slip_in_macro(const struct macro_index *macros, struct str name)
{
    for (struct macro_definition *macro = macro_find(macros, name); macro; macro = macro->other) {
        const struct text *body = macro_body(macro);
        bool has_equals = str_is(text_token(body, 0)->text, "=");
        size_t at = has_equals ? 0 : range_last(text_range(body));
        struct edit edit = {text_place(body, at), 1, STR("")};
        struct str token = text_token(body, at)->text;

        if ((has_equals || str_is(token, ";")) && edit.at.line == macro->at.line)
            return (struct slip){"macro", token, edit.at, edit, edit, name, false};
    }
    return (struct slip){0};
}

static struct slip guess_macro(struct unit *unit, const struct member *member,
                               struct source_file *file)
{
    const struct token_list *tokens = source_tokens(file);
    struct token_range statement = statements_on_line(tokens, member->at.line);

    for (size_t at = statement.first; at < statement.end && at < statement.first + MOST_TOKENS;
         at++) {
        struct slip slip = token_is_name(tokens, at) && at > statement.first
                               ? slip_in_macro(unit_macros(unit), tokens->items[at].text)
                               : (struct slip){0};

        if (slip.kind)
            return slip;
    }
    return (struct slip){0};
}

/* If the compiler stumbled before the unpaired one, a bracket has closed too early, as in
 * "if (f(a)) > b)". */
static size_t surplus_closer(const struct token_list *tokens, size_t first, size_t caret,
                             size_t unpaired)
{
    for (size_t at = caret + 1; caret < unpaired && at-- > first;) {
        if (str_equal(tokens->items[at].text, tokens->items[unpaired].text))
            return at;
    }
    return unpaired;
}

/* The front end notices at the token after the slip. */
static struct slip guess_token(struct unit *unit, struct member *member, struct source_file *file)
{
    const struct token_list *tokens = source_tokens(file);
    struct token_range statement = statements_on_line(tokens, member->at.line);
    size_t caret = caret_token(file, member), line_start = token_at_line(tokens, member->at.line);
    struct str token = member_capture(unit, member, "token");

    if (line_start == 0 || line_start >= tokens->count)
        return (struct slip){0};
    if (statement.first && ends_a_class(file, statement.first - 1))
        return missing_after_class(file, statement.first - 1);
    size_t extra = first_unpaired(tokens, statement.first, statement.end, ") ]");
    if (extra != STR_NOT_FOUND)
        return extra_at(file, surplus_closer(tokens, statement.first, caret, extra));
    /* After a prototype, the compiler asks for a body. */
    if (str_is(token, "{") && token_is_any(tokens, line_start - 1, ") const"))
        return missing_after(file, line_start - 1, STR(";"), STR(";"));
    if (str_is(token, ";") && (caret == line_start || caret == STR_NOT_FOUND ||
                               token_is(tokens, caret, "}") || token_is(tokens, caret - 1, ")"))) {
        size_t before = last_code_before(file, caret == STR_NOT_FOUND ? line_start : caret);

        return token_is_any(tokens, before, "; {") ? (struct slip){0}
                                                   : missing_after(file, before, token, token);
    }
    size_t open = first_unpaired(tokens, statement.first, statement.end, "( [");
    /* After "return", the next line reads as its value, so the compiler asks for no semicolon. */
    if (open == STR_NOT_FOUND && caret == line_start && token_is(tokens, caret - 1, "return"))
        return missing_after(file, caret - 1, STR(";"), STR(";"));
    if (open == STR_NOT_FOUND)
        return (struct slip){0};
    token = token_is(tokens, open, "(") ? STR(")") : STR("]");
    return missing_after(file,
                         (caret != STR_NOT_FOUND && caret > open ? caret : statement.end - 1) - 1,
                         token, token);
}

/* From a syntax error on, the parser may ask for tokens that only its own recovery needs. */
static bool follows_syntax_error(struct unit *unit, const struct slip *slip,
                                 const struct outcome *outcome)
{
    list_each(struct diagnostic *const, left, &outcome->left) {
        struct location at = (*left)->origin;

        if ((*left)->severity == SEVERITY_ERROR &&
            (!path_equal(at.path, slip->cure.at.path) || at.line <= slip->cure.at.line) &&
            knowledge_sees(unit->knowledge, SIGN_SYNTAX_ERROR, (*left)->message))
            return true;
    }
    return false;
}

static struct str caveat_of(struct unit *unit, const struct slip *slip,
                            const struct outcome *outcome)
{
    struct source_file *file = sources_get(unit->context->sources, slip->cure.at.path);

    if (outcome->news.count)
        return STR("check the place: with this change the compiler finds other errors");
    if (follows_syntax_error(unit, slip, outcome))
        return STR("fix the earlier syntax error first: this one may only follow from it");
    if (str_is(str_of(slip->kind), "macro"))
        return STR("check its other uses: some may rely on it");
    if (slip->is_anywhere)
        return STR("check the place: the block may have to end earlier");
    if (has_one_reading(unit->arena, file, slip->cure, slip->token))
        return (struct str){0};
    if (slip->definition.len)
        return STR("check the place: the names that follow may be meant as variables of that type");
    if (str_is(slip->token, ";"))
        return STR("check the place: an operator or a comma may be what is missing");
    if (str_is_among(slip->token, "{ }"))
        return STR("check the place: it is a guess from the indentation");
    return slip->cure.length ? STR("check it first: an opening bracket may be what is missing")
                             : STR("check the place: it may belong earlier in the statement");
}

/* A trial could add nothing if the only message asks for this token, and it has one place. */
static bool is_evident(struct mender *mender, const struct slip *slip)
{
    struct unit *unit = mender->unit;
    const struct mistake *only = mender->mistakes->items[0];

    return mender->mistakes->count == 1 && only->members.count == 1 && !slip->cure.length &&
           unit->context->settings->fix == FIX_MODE_OFF &&
           str_equal(member_capture(unit, only->members.items[0], "token"), slip->token) &&
           has_one_reading(unit->arena, sources_get(unit->context->sources, slip->cure.at.path),
                           slip->cure, slip->token);
}

static bool try_slip(struct mender *mender, const struct mistake *mistake, const struct slip *slip)
{
    struct arena *arena = mender->unit->arena;
    struct outcome outcome = {.gone = *mender->mistakes};

    if (!slip->kind)
        return false;
    list_push(arena, &outcome.mend.edits, slip->trial);
    if (!is_evident(mender, slip) && !mender_mends_syntax(mender, outcome.mend, mistake, &outcome))
        return false;
    /* A token that only helps the parser to recover is not missing. */
    if (outcome.errors_gone == 1 && follows_syntax_error(mender->unit, slip, &outcome))
        return false;
    struct fix cure = {.shape = SHAPE_PUNCTUATION,
                       .title = str_format(arena, "%s '%.*s'", slip->cure.length ? "remove" : "add",
                                           STR_ARG(slip->token)),
                       .caveat = caveat_of(mender->unit, slip, &outcome)};
    list_push(arena, &cure.edits, slip->cure);
    struct fact_list *facts = mender_blame(mender, &outcome, slip->kind, slip->at, cure);
    facts_learn(arena, facts, FACT_TOKEN, slip->token);
    if (slip->definition.len)
        facts_learn(arena, facts, FACT_DEFINITION, slip->definition);
    return true;
}

/* An error before the slip has another cause. */
static bool may_follow(const struct member *member, const struct slip *slip)
{
    return slip->kind && (!member->at.line || !path_equal(member->at.path, slip->at.path) ||
                          member->at.line >= slip->trial.at.line);
}

/* A slip in another file than the errors must be in code that is compiled, and one of them must
 * come within `reach` tokens of it. */
static struct slip if_noticed(struct mender *mender, struct slip slip, size_t reach)
{
    if (!slip.kind || !unit_is_preprocessed(mender->unit))
        return slip;
    struct text *text = unit_text(mender->unit);
    struct token_range slipped = text_line(text, slip.at);

    list_each(struct mistake *const, mistake, mender->mistakes) {
        if (!mender_is_open(mender, *mistake))
            continue;
        struct location at = (*mistake)->members.items[0]->diagnostic->at;
        size_t raised = at.line ? text_line(text, at).first : text_range(text).end;
        if (path_equal(at.path, slip.at.path) ||
            (!range_is_empty(slipped) && raised >= slipped.end && raised - slipped.end <= reach))
            return slip;
    }
    return (struct slip){0};
}

static struct slip guess_at(struct unit *unit, struct member *member)
{
    struct source_file *file = member->placing == PLACED_AT_ORIGIN
                                   ? sources_get(unit->context->sources, member->at.path)
                                   : NULL;

    if (!file || !knowledge_sees(unit->knowledge, SIGN_SYNTAX_ERROR, member->diagnostic->message))
        return (struct slip){0};
    struct slip slip = guess_token(unit, member, file);
    return slip.kind ? slip : guess_macro(unit, member, file);
}

void mend_syntax(struct mender *mender)
{
    struct unit *unit = mender->unit;
    struct slip brace = {0};
    bool has_syntax_error = false;

    for (size_t i = 0; i < mender->mistakes->count; i++) {
        const struct member_list *members = &mender->mistakes->items[i]->members;

        for (size_t n = 0; n < members->count; n++)
            has_syntax_error |= member_is_error(members->items[n]) &&
                                knowledge_sees(unit->knowledge, SIGN_SYNTAX_ERROR,
                                               members->items[n]->diagnostic->message);
    }
    for (size_t i = 0; has_syntax_error && !brace.kind && i < unit_files(unit)->count; i++)
        brace = if_noticed(mender, guess_brace(unit->arena, unit->files.items[i]), SIZE_MAX);
    for (size_t i = 0; has_syntax_error && !brace.kind && i < unit_files(unit)->count; i++) {
        struct source_file *file = unit->files.items[i];

        brace = if_noticed(mender, guess_unended(file, !str_list_has(&unit->sources, file->path)),
                           MOST_TOKENS);
    }
    for (size_t i = 0, failures = 0;
         has_syntax_error && i < mender->mistakes->count && failures < MOST_FAILED_GUESSES; i++) {
        struct mistake *mistake = mender->mistakes->items[i];

        if (!mender_is_open(mender, mistake))
            continue;
        struct member *member = mistake->members.items[0];
        if (may_follow(member, &brace) && try_slip(mender, mistake, &brace)) {
            brace.kind = NULL;
            continue;
        }
        struct slip slip = guess_at(unit, member);
        failures += !try_slip(mender, mistake, &slip) && (slip.kind || may_follow(member, &brace));
    }
}
