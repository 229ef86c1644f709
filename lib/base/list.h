/* Growable arrays in an arena. Zero-initialise to use. */
#pragma once

#include "base/arena.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Use as: struct frame_list { LIST_OF(struct frame); }; */
#define LIST_OF(type)                                                                              \
    type *items; /* NOLINT(bugprone-macro-parentheses) */                                          \
    size_t count, capacity

/* Variadic so that the value may be a compound literal. It must not read the list's count. */
#define list_push(arena, list, ...)                                                                \
    ((list)->items = list_make_room((arena), (list)->items, (list)->count, &(list)->capacity,      \
                                    sizeof(*(list)->items)),                                       \
     (list)->items[(list)->count] = (__VA_ARGS__), (void)(list)->count++)

/* Use as: list_each(const struct frame, frame, &diagnostic->frames) { frame->... } */
#define list_each(type, item, list)                                                                \
    for (type *item = (list)->items; /* NOLINT(bugprone-macro-parentheses) */                      \
         (item) && (item) < (list)->items + (list)->count; (item)++)

#define list_last(list) (&(list)->items[(list)->count - 1])

void *list_make_room(struct arena *arena, void *items, size_t count, size_t *capacity,
                     size_t item_size);

/* For qsort's comparisons. */
static inline int compare_numbers(size_t a, size_t b)
{
    return (a > b) - (a < b);
}
