/* Gives functions and lambdas an execution space, along with the user's functions that they call.
 */
#include "base/path.h"
#include "fix/site.h"
#include "settings/invocation.h"

#define MAX_ANNOTATED 16

struct annotation {
    struct site *site;
    struct fix *fix;
    bool wants_host, wants_device;
    struct decl_list done;
};

static bool annotate(struct annotation *annotation, const struct decl *function);

/* Only nvcc knows the annotations, and any other header may be read by a plain C++ compiler. */
static bool is_cuda_only(const struct context *context, struct str path)
{
    struct str extension = path_extension(path);

    return str_equal_nocase(extension, STR(".cu")) || str_equal_nocase(extension, STR(".cuh")) ||
           (context->invocation && str_list_has(&context->invocation->sources, path));
}

static void insert_words(struct annotation *annotation, const struct decl *function)
{
    struct site *site = annotation->site;
    struct fix *fix = annotation->fix;
    struct source_file *file = text_file(function->text);
    size_t host = range_find(function->text, decl_heading(function), STR("__host__")),
           device = range_find(function->text, decl_heading(function), STR("__device__"));

    if (host != NO_TOKEN) {
        fix_insert_after(site, fix, file, host, STR(" __device__"));
    } else if (device != NO_TOKEN) {
        fix_insert_before(site, fix, file, device, STR("__host__ "));
    } else if (function->kind == DECL_LAMBDA) {
        size_t close = syntax_last(syntax_part(function->node, ROLE_CAPTURES));
        const char *gap = is_space(text_token(function->text, close)->text.ptr[1]) ? "" : " ";
        struct str text = str_format(site->unit.arena, " %.*s%s", STR_ARG(fix->text), gap);
        fix_insert_after(site, fix, file, close, text);
    } else {
        struct str text = str_format(site->unit.arena, "%.*s ", STR_ARG(fix->text));
        fix_insert_before(site, fix, file, decl_specifiers_start(function), text);
    }
    if (body_has_static_state(&site->unit, function))
        fix->caveat = STR("check it first: host and device would each get their own copy of its "
                          "static variable");
    if (!fix->caveat.len && !is_cuda_only(site->unit.context, file->path))
        fix->caveat =
            STR("if plain C++ includes that header too, guard this with #ifdef __CUDACC__");
}

static bool lacks_host(const struct annotation *annotation, const struct decl *function)
{
    return annotation->wants_host && decl_has(function, TRAIT_DEVICE) &&
           !decl_has(function, TRAIT_HOST);
}

static bool lacks_device(const struct annotation *annotation, const struct decl *function)
{
    return annotation->wants_device && !decl_has(function, TRAIT_DEVICE);
}

static bool lacks_space(const struct annotation *annotation, const struct decl *function)
{
    return lacks_host(annotation, function) || lacks_device(annotation, function);
}

static bool annotate_all(struct annotation *annotation, const struct decl_list *functions)
{
    list_each(struct decl *const, function, functions) {
        if (!annotate(annotation, *function))
            return false;
    }
    return functions->count > 0;
}

static bool annotate_callee(struct annotation *annotation, struct str name)
{
    struct decl_list named = lookup_named(annotation->site->unit.arena,
                                          unit_files(&annotation->site->unit), name, DECL_FUNCTION);

    list_each(struct decl *const, function, &named) {
        if (!lacks_space(annotation, *function) || decl_has(*function, TRAIT_MACRO))
            return true;
    }
    if (named.count == 0)
        return true;
    named = site_function(annotation->site, name);
    return annotate_all(annotation, &named);
}

static bool annotate_callees(struct annotation *annotation, const struct decl *function)
{
    syntax_each(node, decl_body(function)) {
        if (node->kind == SYNTAX_NAME && syntax_call_of(node) &&
            !annotate_callee(annotation, syntax_word(node)))
            return false;
    }
    return true;
}

/* An object ends where it was made. */
static bool annotate_destructor(struct annotation *annotation, const struct decl *function)
{
    struct arena *arena = annotation->site->unit.arena;

    return !decl_is_constructor(function) ||
           annotate_callee(annotation, str_format(arena, "~%.*s", STR_ARG(function->name)));
}

static bool annotate(struct annotation *annotation, const struct decl *function)
{
    list_each(struct decl *const, done, &annotation->done) {
        if (*done == function)
            return true;
    }
    if (!lacks_space(annotation, function))
        return true;
    if (annotation->done.count == MAX_ANNOTATED || decl_has(function, TRAIT_GLOBAL) ||
        (str_is(function->name, "main") && !function->owner) ||
        body_shows(&annotation->site->unit, function,
                   lacks_device(annotation, function) ? SIGN_HOST_ONLY : SIGN_DEVICE_ONLY))
        return false;
    list_push(annotation->site->unit.arena, &annotation->done, (struct decl *)function);
    insert_words(annotation, function);
    return annotate_callees(annotation, function) && annotate_destructor(annotation, function);
}

static bool annotate_with_text(struct site *site, struct fix *fix,
                               const struct decl_list *functions)
{
    struct annotation annotation = {.site = site, .fix = fix};

    annotation.wants_host = str_has(fix->text, STR("__host__"));
    annotation.wants_device = str_has(fix->text, STR("__device__"));
    return annotate_all(&annotation, functions) && fix->edits.count > 0;
}

bool place_function_annotation(struct site *site, struct fix *fix)
{
    struct decl_list functions = site_function(site, fix->subject);

    if (!annotate_with_text(site, fix, &functions))
        return false;
    fix->title = str_format(site->unit.arena, "mark '%.*s' %.*s",
                            STR_ARG(decl_full_name(site->unit.arena, functions.items[0])),
                            STR_ARG(fix->text));
    return true;
}

/* An extended lambda cannot capture by reference. */
static bool captures_reference(const struct decl *lambda)
{
    syntax_each_child(capture, syntax_part(lambda->node, ROLE_CAPTURES)) {
        if (syntax_word_is(capture, "&") || (capture->decl && capture->decl->type.is_reference))
            return true;
    }
    return false;
}

bool place_lambda_annotation(struct site *site, struct fix *fix)
{
    struct decl_list lambdas = site_lambdas(site);

    list_each(struct decl *const, lambda, &lambdas) {
        if (captures_reference(*lambda))
            return false;
    }
    fix->title = str_format(site->unit.arena, "mark the lambda%s %.*s",
                            lambdas.count > 1 ? "s" : "", STR_ARG(fix->text));
    return annotate_with_text(site, fix, &lambdas);
}
