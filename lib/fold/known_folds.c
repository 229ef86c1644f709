/* The folds of the rule files. */
#include "base/path.h"
#include "cxx/macros.h"
#include "cxx/places.h"
#include "fold/mending.h"
#include "fold/reasons.h"
#include "knowledge/template.h"

/* The earlier members that are one fold's `first`, by what they must share with a later one. */
struct fold_index {
    size_t filed; /* how many of the run it has seen */
    bool has_names;
    struct str_list names; /* that both sides have always captured */
    struct map by_key;
};

/* A member that is a fold's `then`. */
struct fold_match {
    const struct fold *fold;
    struct member *member;
    struct fact_list captures;
};

static struct str captured(const struct member *member, const struct fact_list *captures,
                           struct str name)
{
    struct str value = facts_get(captures, name);

    return value.ptr ? value : facts_get(&member->meaning.captures, name);
}

struct names_of_side {
    const struct member *member;
    const struct fact_list *captures;
};

static struct str name_of_side(void *self, struct str name)
{
    const struct names_of_side *names = self;

    return captured(names->member, names->captures, name);
}

/* A message that does not give the name points at it. */
static struct str introduced_name(const struct fold_match *match)
{
    struct str name = captured(match->member, &match->captures, match->fold->introduces);

    return name.ptr || !match->fold->introduces.len ? name : caret_word(match->member);
}

static bool meets(struct unit *unit, const struct condition *condition, struct member *member,
                  struct fact_list *captures)
{
    if (condition->kinds && !(condition->kinds & kind_bit(member_kind(unit, member))))
        return false;
    list_each(struct pattern *const, pattern, &condition->fields[FIELD_MESSAGE]) {
        if (!pattern_capture(unit->arena, *pattern, member_message(unit, member), captures))
            return false;
    }
    list_each(const struct fact_test, test, &condition->facts) {
        struct str value = captured(member, captures, test->name);

        if (!value.ptr || !pattern_capture(unit->arena, test->pattern, value, captures))
            return false;
    }
    list_each(const struct fact, fact, &condition->set) {
        struct template_names names = {&(struct names_of_side){member, captures}, name_of_side};
        struct str value = template_expand(unit->knowledge, unit->arena, fact->value, names);

        if (!value.ptr)
            return false;
        facts_set(unit->arena, captures, fact->name, value);
    }
    return true;
}

static bool is_side(struct unit *unit, const struct fold *fold, const struct condition_list *side,
                    struct member *member, struct fact_list *captures)
{
    size_t given = captures->count;

    list_each(const struct condition, condition, side) {
        captures->count = given;
        if (!meets(unit, condition, member, captures))
            continue;
        list_each(const struct str, name, &fold->same)
            facts_set(unit->arena, captures, *name, captured(member, captures, *name));
        return true;
    }
    return false;
}

/* False also if the files cannot be read. */
static bool lacks_include(struct unit *unit, struct str word)
{
    list_each(struct source_file *const, file, unit_files(unit)) {
        list_each(const struct directive, directive, source_directives(*file)) {
            struct str header = directive_header(*directive);
            struct str other_name =
                knowledge_look_up(unit->knowledge, STR("header-prefixes"), header);

            if (str_equal_nocase(str_slice(other_name.len ? other_name : header, 0, word.len),
                                 word))
                return false;
        }
    }
    return unit_files(unit)->count > 0;
}

static bool is_balanced(struct unit *unit)
{
    list_each(struct source_file *const, file, unit_files(unit)) {
        if (brace_balance(*file) != 0)
            return false;
    }
    return unit_files(unit)->count > 0;
}

static bool has_its_evidence(struct unit *unit, const struct fold_match *match)
{
    const struct fold *fold = match->fold;

    return (!fold->declared.len ||
            unit_find(unit, captured(match->member, &match->captures, fold->declared))) &&
           (!fold->not_included.len ||
            lacks_include(unit, captured(match->member, &match->captures, fold->not_included))) &&
           (!fold->needs_balance || is_balanced(unit));
}

static struct location outermost_place(const struct member *member)
{
    return member->outermost ? member->outermost->at : member->at;
}

/* What stands for the unit, function or lambda around the member; NULL if there is none, and for a
 * smaller scope. */
static const void *scope_around(struct unit *unit, enum fold_scope scope,
                                const struct member *member)
{
    if (scope == FOLD_UNIT)
        return unit;
    if ((scope != FOLD_LAMBDA && scope != FOLD_FUNCTION) || member->placing == PLACED_NOWHERE)
        return NULL;
    struct source_file *file = sources_get(unit->context->sources, member->at.path);
    return file ? decl_at_line(file, scope == FOLD_LAMBDA ? DECL_LAMBDA : DECL_FUNCTION,
                               member->at.line)
                : NULL;
}

static bool in_scope(struct unit *unit, enum fold_scope scope, const struct member *a,
                     const struct member *b)
{
    /* With no line of the user's, the library's own line has to do. */
    if (a->placing == PLACED_NOWHERE || b->placing == PLACED_NOWHERE)
        return scope == FOLD_UNIT ||
               (!b->outermost && location_same_line(a->diagnostic->at, b->diagnostic->at));
    if (scope == FOLD_STATEMENT)
        return raised_in_same_statement(unit, a, b);
    if (scope == FOLD_UNIT || location_same_line(a->at, b->at))
        return true;
    if (scope == FOLD_CALL)
        return same_statement(unit, outermost_place(a), outermost_place(b));
    return scope_around(unit, scope, a) &&
           scope_around(unit, scope, a) == scope_around(unit, scope, b);
}

/* With those of a parameter that cannot be read. Given a later member, only those that it could
 * have seen. */
static struct str_list names_declared_at(struct unit *unit, struct location at,
                                         const struct member *later)
{
    struct source_file *file = sources_get(unit->context->sources, at.path);
    struct token_range statement = file ? statement_at(file, at.line) : (struct token_range){0};
    struct str_list names = {0};

    range_each(token, statement) {
        struct syntax *node = syntax_at(source_text(file), token);
        const struct decl *function = decl_around(node, DECL_FUNCTION);
        bool is_declared = syntax_is(node, SYNTAX_UNKNOWN)
                               ? node->parent->role == ROLE_PARAMETERS
                               : syntax_use(node) == USED_AS_DECLARED ||
                                     (syntax_is(node, SYNTAX_NAMESPACE) && node->at == token);
        bool is_local = function
                            ? function->at != token
                            : decl_has(node->decl, TRAIT_PARAMETER) || node->kind == SYNTAX_UNKNOWN;

        if (is_declared && (!later || !is_local ||
                            (path_equal(later->at.path, at.path) &&
                             range_holds(syntax_statement(function ? function->node : node)->tokens,
                                         text_line(node->text, later->at).first))))
            str_list_add_once(unit->arena, &names, text_token(source_text(file), token)->text);
    }
    return names;
}

/* A name that both sides capture must have the same text in both. */
static bool follows(struct unit *unit, const struct fold_match *match, struct member *earlier)
{
    const struct fold *fold = match->fold;
    struct str word = fold->needs_same_word ? caret_word(match->member) : STR("");
    struct fact_list captures = {0};

    for (size_t i = 0; fold->quotes_then && i < match->captures.count; i++)
        list_push(unit->arena, &captures, match->captures.items[i]);
    if (!is_side(unit, fold, &fold->first, earlier, &captures) ||
        (fold->needs_same_word && (!word.len || !str_equal(caret_word(earlier), word))))
        return false;
    list_each(const struct fact, fact, &captures) {
        struct str other = facts_get(&match->captures, fact->name);

        if (other.ptr &&
            !(fold->not_included.len ? str_equal_nocase : str_equal)(other, fact->value))
            return false;
    }
    struct str_list declared = fold->introduces.len
                                   ? names_declared_at(unit, earlier->at, match->member)
                                   : (struct str_list){0};
    return in_scope(unit, fold->within, earlier, match->member) &&
           (!fold->introduces.len || str_list_has(&declared, introduced_name(match)));
}

/* A name that one side lacks need not be shared, so the index starts again without it. */
static bool drops_a_name(struct fold_index *index, const struct fact_list *captures)
{
    for (size_t i = 0; i < index->names.count; i++) {
        if (!facts_get(captures, index->names.items[i]).ptr) {
            index->names.items[i] = index->names.items[--index->names.count];
            index->filed = 0;
            index->by_key = (struct map){0};
            drops_a_name(index, captures);
            return true;
        }
    }
    return false;
}

static struct member_list *filed_like(struct unit *unit, struct fold_index *index,
                                      const struct fold_match *side, struct str introduced)
{
    uint64_t key = key_with((uintptr_t)scope_around(unit, side->fold->within, side->member),
                            str_hash(introduced));

    for (size_t i = 0; i < index->names.count && !side->fold->not_included.len; i++)
        key = key_with(key, str_hash(facts_get(&side->captures, index->names.items[i])));
    if (side->fold->needs_same_word)
        key = key_with(key, str_hash(caret_word(side->member)));
    return members_under(unit->arena, &index->by_key, key);
}

/* A `first` that quotes the later error cannot be tested beforehand. */
static void file_earlier(struct folder *folder, struct fold_index *index, const struct fold *fold)
{
    struct unit *unit = folder->unit;

    while (index->filed < folder->position) {
        struct fold_match first = {.fold = fold, .member = folder->all->items[index->filed++]};

        if (!is_from_compiler(first.member->diagnostic) ||
            (!fold->quotes_then &&
             !is_side(unit, fold, &fold->first, first.member, &first.captures)) ||
            drops_a_name(index, &first.captures))
            continue;
        struct str_list introduced = fold->introduces.len
                                         ? names_declared_at(unit, first.member->at, NULL)
                                         : (struct str_list){&STR(""), 1, 1};
        list_each(const struct str, name, &introduced) {
            struct member_list *filed = filed_like(unit, index, &first, *name);

            list_push(unit->arena, filed, first.member);
        }
    }
}

/* Those beyond the member's neighbours that the fold may join it to. */
static struct member_list distant_candidates(struct folder *folder, const struct fold_match *match)
{
    struct unit *unit = folder->unit;
    const struct fold *fold = match->fold;
    struct member_list candidates = {0};

    if (!folder->fold_indexes)
        folder->fold_indexes =
            arena_alloc(unit->arena, unit->knowledge->folds.count * sizeof(struct fold_index));
    struct fold_index *index = &folder->fold_indexes[fold - unit->knowledge->folds.items];
    for (size_t i = 0; !index->has_names && i < match->captures.count; i++)
        list_push(unit->arena, &index->names, match->captures.items[i].name);
    index->has_names = true;
    drops_a_name(index, &match->captures);
    file_earlier(folder, index, fold);
    if (index->by_key.count)
        add_candidates(folder, filed_like(unit, index, match, introduced_name(match)),
                       match->member, &candidates);
    return candidates;
}

static bool lack_different_names(struct unit *unit, struct member *a, struct member *b)
{
    return member_kind(unit, a) == SIGN_UNDECLARED && member_kind(unit, b) == SIGN_UNDECLARED &&
           !str_equal(member_capture(unit, a, "name"), member_capture(unit, b, "name"));
}

/* Within a statement, one error may name the cause of several before it, as "too few arguments"
 * does. But an error that follows from either of two unknown names does not make them one. */
static struct member *first_followed(struct folder *folder, const struct fold_match *match,
                                     const struct member_list *candidates)
{
    struct member *member = match->member;

    list_each(struct member *const, earlier, candidates) {
        const struct mistake *mistake = (*earlier)->mistake;

        if (mistake != member->mistake &&
            (member->mistake == folder->own ||
             (raised_in_same_statement(folder->unit, mistake->members.items[0], member) &&
              !lack_different_names(folder->unit, mistake->members.items[0],
                                    member->mistake->members.items[0]))) &&
            follows(folder->unit, match, *earlier))
            return *earlier;
    }
    return NULL;
}

struct member *known_cause(struct folder *folder, struct member *member)
{
    struct unit *unit = folder->unit;
    const struct fold *fold = NULL;
    struct traits traits = {0};
    bool is_within[FOLD_UNIT + 1] = {false};

    for (enum fold_scope scope = FOLD_LAMBDA; member->mistake == folder->own && scope <= FOLD_UNIT;
         scope++)
        is_within[scope] = scope_around(unit, scope, member);
    traits_add(&traits, member->diagnostic, member_message(unit, member), &member->meaning);
    struct demand_list folds =
        prefilter_select(unit->arena, &unit->knowledge->fold_filter, &traits);
    list_each(const struct demand *const, demand, &folds) {
        if (fold == (*demand)->owner)
            continue;
        fold = (*demand)->owner;
        struct fold_match match = {.fold = fold, .member = member};
        bool reaches_far = is_within[fold->within];

        if ((!reaches_far && !folder->neighbours.count) ||
            !is_side(unit, fold, &fold->then, member, &match.captures))
            continue;
        struct member_list distant =
            reaches_far ? distant_candidates(folder, &match) : (struct member_list){0};
        struct member *cause = first_followed(folder, &match, &folder->neighbours);
        cause = cause ? cause : first_followed(folder, &match, &distant);
        if (cause && has_its_evidence(unit, &match)) {
            folder->because = fold->because;
            return cause;
        }
    }
    return NULL;
}
