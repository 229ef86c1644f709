#include "recover/symptoms.h"

#include "base/embedded.h"

static const char *const method_names[] = {
    "none",  "keep",      "follow", "instruction", "syntax",   "reference", "definition",
    "class", "duplicate", "memory", "arch",        "argument", NULL};
static const char *const symptom_keys[] = {"kind", "tools",  "code", "pattern", "method",
                                           "same", "gather", "rank", "choices", "variants",
                                           "weak", "quiet",  "set",  NULL};

/* The table is built into the binary and never changes, so one copy serves the whole process. */
static struct {
    struct arena arena;
    struct document document;
    struct symptom root; /* its variants are the symptoms */
} table;

static bool read_variants(struct symptom *parent, const struct node *list);

static bool read_tools(struct symptom *symptom, const struct node *tools)
{
    for (size_t i = 0; i < node_count(tools); i++) {
        int tool;

        if (!document_choice(&table.document, node_item(tools, i), tool_names, &tool))
            return false;
        symptom->tools |= 1U << tool;
    }
    return true;
}

static bool read_symptom(struct symptom *symptom, const struct node *node)
{
    const struct node *method = node_get(node, "method");
    int choice = METHOD_NONE;
    struct str error;

    if (!document_expect_keys(&table.document, node, symptom_keys) ||
        (method && !document_choice(&table.document, method, method_names, &choice)))
        return false;
    symptom->node = symptom->folding = node;
    symptom->kind = node_text(node, "kind");
    symptom->method = (enum method)choice;
    symptom->pattern = regex_compile(&table.arena, node_text(node, "pattern"), &error);
    if (!symptom->pattern)
        return document_fail(&table.document, node, "%.*s", STR_ARG(error));
    return read_tools(symptom, node_get(node, "tools")) &&
           read_variants(symptom, node_get(node, "variants"));
}

static bool read_variants(struct symptom *parent, const struct node *list)
{
    parent->variants = arena_alloc(&table.arena, (node_count(list) + 1) * sizeof(struct symptom));
    for (; parent->variant_count < node_count(list); parent->variant_count++) {
        struct symptom *symptom = &parent->variants[parent->variant_count];

        if (!read_symptom(symptom, node_item(list, parent->variant_count)))
            return false;
        if (parent->variant_count && symptom->kind.len &&
            str_equal(symptom->kind, symptom[-1].kind))
            symptom->folding = symptom[-1].folding;
    }
    return true;
}

static const struct symptom *table_root(void)
{
    if (!table.document.arena) {
        table.document = (struct document){.arena = &table.arena, .path = STR("symptoms.yaml")};
        table.document.root = embedded_tree_named(&table.arena, "symptoms.yaml");
        read_variants(&table.root, node_get(table.document.root, "symptoms"));
    }
    return &table.root;
}

static bool search(struct arena *arena, const struct symptom *symptom, struct str text,
                   struct fact_list *captures)
{
    if (!regex_search(symptom->pattern, text, 0))
        return false;
    for (size_t i = 0; i < regex_name_count(symptom->pattern); i++) {
        struct str value = regex_capture(symptom->pattern, i);

        if (value.len)
            facts_set(arena, captures, regex_name(symptom->pattern, i), value);
    }
    return true;
}

static bool has_code(const struct symptom *symptom, struct str code)
{
    const struct node *codes = node_get(symptom->node, "code");

    for (size_t i = 0; i < node_count(codes); i++) {
        if (str_equal(node_item(codes, i)->text, code))
            return true;
    }
    return !codes;
}

const struct symptom *symptom_of(struct arena *arena, const struct diagnostic *diagnostic,
                                 struct fact_list *captures)
{
    const struct symptom *root = table_root();

    for (size_t i = 0; i < root->variant_count; i++) {
        const struct symptom *symptom = &root->variants[i];

        if ((symptom->tools & 1U << diagnostic->tool) && has_code(symptom, diagnostic->code) &&
            search(arena, symptom, diagnostic->message, captures))
            return symptom;
    }
    return NULL;
}

const struct symptom *symptom_variant(struct arena *arena, const struct symptom *symptom,
                                      struct str symbol, struct fact_list *captures)
{
    for (size_t i = 0; i < symptom->variant_count; i++) {
        if (search(arena, &symptom->variants[i], symbol, captures))
            return &symptom->variants[i];
    }
    return NULL;
}

struct str symptoms_fault(void)
{
    table_root();
    if (!table.document.error.len)
        return STR("");
    return str_format(&table.arena, "line %u: %.*s", (unsigned)table.document.error_line,
                      STR_ARG(table.document.error));
}
