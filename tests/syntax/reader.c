/* Prints what the syntax layer makes of a file, for the surveys. A name ending in .ii or .gpu is
 * read with its line markers.
 *
 * usage: syntax_reader FILE
 */
#include <stdio.h>
#include <time.h>

#include "base/file.h"
#include "cxx/decl.h"
#include "cxx/sources.h"

#define LARGEST_FILE ((size_t)256 << 20)

static double cpu_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static struct text *text_at(struct arena *arena, struct sources *sources, struct str path)
{
    struct marked_code code = {.path = path, .is_instantiated = str_ends(path, STR(".gpu"))};

    if (code.is_instantiated || str_ends(path, STR(".ii")))
        return file_read(arena, path, LARGEST_FILE, &code.bytes) ? NULL
                                                                 : text_of_marked(arena, code);
    struct source_file *file = sources_get(sources, path);
    return file ? source_text(file) : NULL;
}

static void print_node(struct arena *arena, struct syntax *node)
{
    struct location at = syntax_place(node);
    const struct decl *decl = node->kind == SYNTAX_NAME ? decl_meant(node) : NULL;

    if (node->kind == SYNTAX_UNKNOWN)
        printf("unknown\t%u\t%zu\t%.100s\n", at.line, node->tokens.end - node->tokens.first,
               syntax_text(arena, node).ptr);
    if (decl_is(decl, DECL_VARIABLE) && decl_has(decl, TRAIT_LOCAL) &&
        !decl_has(decl, TRAIT_TEMPLATE_PARAMETER))
        printf("local\t%u\t%u\n", at.line, at.column);
    if (decl)
        printf("%s\t%u\t%u\t%u\t%u\t%.*s\t%s\n", decl->kind == DECL_VARIABLE ? "variable" : "other",
               at.line, at.column, decl_place(decl).line, decl_place(decl).column,
               STR_ARG(decl->name), decl->at == node->at ? decl_type_text(arena, decl).ptr : "");
}

int main(int argc, char **argv)
{
    struct arena arena = {0};
    struct sources *sources = sources_new();
    double start = cpu_ms();
    struct text *text = argc == 2 ? text_at(&arena, sources, str_of(argv[1])) : NULL;

    if (!text) {
        fputs("usage: syntax_reader FILE, where FILE can be read\n", stderr);
        return 2;
    }
    text_outline(text);
    double outlined = cpu_ms();
    range_each(token, text_range(text))
        decl_of(text, token);
    printf("time\t%zu\t%.3f\t%.3f\n", text_range(text).end, outlined - start, cpu_ms() - start);
    syntax_each(node, syntax_root(text))
        print_node(&arena, node);
    sources_free(sources);
    arena_free(&arena);
    return 0;
}
