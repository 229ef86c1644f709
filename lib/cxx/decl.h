/* What a text declares, and which declaration a name means. Only structure is read: where a
 * template argument, a macro or an overload would decide, the answer is NULL or unknown. Every
 * function accepts NULL for a node or a declaration. */
#pragma once

#include "cxx/syntax.h"

/* The arithmetic types stand in the order in which they widen. */
enum builtin {
    BUILTIN_NONE,
    BUILTIN_AUTO,
    BUILTIN_VOID,
    BUILTIN_BOOL,
    BUILTIN_INTEGER,
    BUILTIN_FLOAT,
    BUILTIN_DOUBLE,
    BUILTIN_LONG_DOUBLE,
};

/* A type as it is written. With neither `builtin` nor `name` it is unknown. */
struct type_shape {
    enum builtin builtin;
    struct syntax *name;     /* a SYNTAX_NAME, or a SYNTAX_CLASS that is defined in place */
    struct token_range base; /* "unsigned long" or "a::B<c>" */
    unsigned pointers, dimensions;
    bool is_reference;
    bool is_const;    /* the base is: "const float *" */
    bool is_function; /* "float (*)(int)", which has the base of its result */
};

enum decl_kind {
    DECL_UNKNOWN,  /* a name in a SYNTAX_UNKNOWN, which may hide others */
    DECL_VARIABLE, /* also a parameter, a field, and a template parameter that is a value */
    DECL_ENUMERATOR,
    DECL_FUNCTION,
    DECL_LAMBDA,
    DECL_CLASS, /* also a struct or a union */
    DECL_ENUM,
    DECL_ALIAS,          /* "typedef" or "using a = b" */
    DECL_TYPE_PARAMETER, /* "typename T" */
    DECL_NAMESPACE,
    DECL_TYPE, /* of a SYNTAX_TYPE, which declares nothing */
};

/* The execution and memory spaces are also read from the attributes that they expand to. */
enum trait {
    TRAIT_HOST = 1 << 0,
    TRAIT_DEVICE = 1 << 1,
    TRAIT_GLOBAL = 1 << 2,
    TRAIT_SHARED = 1 << 3,
    TRAIT_CONSTANT = 1 << 4,
    TRAIT_MANAGED = 1 << 5,
    TRAIT_STATIC = 1 << 6,
    TRAIT_EXTERN = 1 << 7,
    TRAIT_INLINE = 1 << 8,
    TRAIT_CONSTEXPR = 1 << 9,
    TRAIT_VIRTUAL = 1 << 10,
    TRAIT_FRIEND = 1 << 11,
    TRAIT_TYPEDEF = 1 << 12,
    TRAIT_MUTABLE = 1 << 13,
    TRAIT_CONST = 1 << 14, /* itself: "const int n", "float *const p" or "f() const" */
    TRAIT_C_LINKAGE = 1 << 15,
    TRAIT_TEMPLATE = 1 << 16,
    TRAIT_PACK = 1 << 17, /* or an ellipsis */
    TRAIT_PARAMETER = 1 << 18,
    TRAIT_TEMPLATE_PARAMETER = 1 << 19,
    TRAIT_MEMBER = 1 << 20, /* declared in a class */
    TRAIT_LOCAL = 1 << 21,  /* in a function or lambda, parameters included */
    TRAIT_MACRO = 1 << 22,  /* a macro stands among its specifiers, so it may have other traits */
};

struct decl {
    enum decl_kind kind;
    unsigned traits;
    struct str name; /* the last part: "f", "~A", "operator()". Empty if it has none */
    struct text *text;
    size_t at;           /* the name; else the first token */
    struct syntax *node; /* its SYNTAX_DECLARATOR, SYNTAX_CLASS, SYNTAX_LAMBDA ... */
    /* The whole declaration, body included, but after any "template <...>". */
    struct token_range tokens;
    struct type_shape type; /* of a function, its result; of an alias, what it stands for */
    struct decl *owner;     /* the function, lambda, class or namespace around it, or NULL */
    /* The layer's own. */
    struct token_range specifiers, declarator;
    struct scope *scope, *members;
    struct decl *older, *next_in_scope;
};

struct decl_list {
    LIST_OF(struct decl *);
};

static inline bool decl_is(const struct decl *decl, enum decl_kind kind)
{
    return decl && decl->kind == kind;
}

/* Whether it has any of them. */
static inline bool decl_has(const struct decl *decl, unsigned traits)
{
    return decl && (decl->traits & traits);
}

/* A class, an enumeration, an alias or a type parameter. */
bool decl_is_type(const struct decl *decl);
bool decl_is_constructor(const struct decl *decl);
/* Whether it is a private or protected member. */
bool decl_is_restricted(const struct decl *decl);

/* ---- Look-up ---- */

/* What a SYNTAX_NAME or SYNTAX_MEMBER means, or what the name declares there. NULL unless that is
 * certain: so for an overloaded function, or a name that two sides of an #if declare differently.
 */
struct decl *decl_meant(struct syntax *name);
/* The same for the name at a token. */
struct decl *decl_of(struct text *text, size_t token);
/* All that it may mean, in order: each declaration of each overload. */
struct decl_list decls_meant(struct arena *arena, struct syntax *name);
/* What `name` would mean if it stood, unqualified, at the token. */
struct decl *decl_seen_at(struct text *text, size_t token, struct str name);
/* All that an unqualified name at the token can mean, innermost first. */
struct decl_list decls_visible(struct arena *arena, struct text *text, size_t token);
/* Of a class with its bases, an enumeration, or a namespace with those that it opens. */
struct decl_list decl_members(struct arena *arena, const struct decl *decl);

/* All outside functions and parameter lists, in order. This reads no body. */
const struct decl_list *text_outline(struct text *text);
/* Those of the outline with that last part of a name. */
const struct decl_list *decls_named(struct text *text, struct str name);
/* All, with parameters, locals and lambdas, in order. This reads every body. */
const struct decl_list *text_decls(struct text *text);
const struct decl_list *decls_named_anywhere(struct text *text, struct str name);
/* A type as a compiler prints it, read as a parameter; NULL if it cannot be read. */
struct decl *decl_of_printed(struct arena *arena, struct str type);
/* The innermost function, lambda, class or namespace of that kind around the node. */
struct decl *decl_around(struct syntax *node, enum decl_kind kind);
/* The same for the last one that has a part on a line of the file. */
struct decl *decl_at_line(struct source_file *file, enum decl_kind kind, uint32_t line);

/* ---- Parts ---- */

/* Of a function, lambda or class: its SYNTAX_BLOCK; NULL for a declaration alone. */
struct syntax *decl_body(const struct decl *decl);
/* The initial or default value after "=" or in braces. */
struct syntax *decl_value(const struct decl *decl);
/* "(void)" has none. One that cannot be read is a DECL_UNKNOWN. */
struct decl_list decl_parameters(struct arena *arena, const struct decl *function);
struct decl_list decl_template_parameters(struct arena *arena, const struct decl *decl);
/* From `tokens.first` up to the body, the value or the ";". */
struct token_range decl_heading(const struct decl *decl);
/* Where another specifier may go: after any linkage and [[attributes]]. */
size_t decl_specifiers_start(const struct decl *decl);
struct location decl_place(const struct decl *decl);

/* With namespaces and classes, without template arguments: "a::B::operator()". A lambda has the
 * name of the function around it. */
struct str decl_full_name(struct arena *arena, const struct decl *decl);
/* Whether that is `name` or ends in "::name". A compiler's spelling of a signature will do. */
bool decl_is_named(const struct decl *decl, struct str name);
/* "static const float *b[4]" for the b of "static const float a, *b[4] = {};". */
struct str decl_text(struct arena *arena, const struct decl *decl);
/* The same without the name, and without what is no part of a type: "const float *[4]". */
struct str decl_type_text(struct arena *arena, const struct decl *decl);
/* From "template" to the end of the name, without attributes and such words as "static". */
struct str decl_title(struct arena *arena, const struct decl *function);
/* Names, default values and outermost qualifiers aside. Aliases are not followed. */
bool decl_same_parameters(const struct decl *a, const struct decl *b);

/* ---- Types ---- */

static inline bool type_is_known(struct type_shape type)
{
    return type.builtin || type.name;
}

/* Follows aliases as far as they are certain. */
struct type_shape type_resolved(struct type_shape type);
/* The class, enumeration or type parameter that it then names, or NULL. */
struct decl *type_decl(struct type_shape type);
/* Resolved, where it follows from declarations alone: of a literal, a variable, an "auto" with its
 * value, a field, an element, a cast, a call that is not overloaded, and arithmetic on built-in
 * types. Only the compiler's word may be shown as the type of an expression. */
struct type_shape type_of(struct syntax *expression);
