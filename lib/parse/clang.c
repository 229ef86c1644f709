/* Clang gives its chain as notes after the message, innermost first:
 *
 *     lib.h:8:10: note: in instantiation of member function 'A<int>::f' requested here
 *     note: (skipping 4 contexts in backtrace; use -ftemplate-backtrace-limit=0 to see all)
 *     k.cu:14:3: note: in instantiation of function template specialization 'g<int>' requested here
 *
 * GCC gives the use of a macro the same way. */
#include "parse/dialect.h"

bool clang_read_frame(struct parser *parser, struct location at, struct str note)
{
    static const char *const contexts[] = {
        "in instantiation of ", "in implicit ",     "in defaulted ",
        "in evaluation of ",    "in call to ",      "while substituting ",
        "while checking ",      "during template ", NULL};

    if (str_starts(note, STR("(skipping ")) && str_has(note, STR(" in backtrace")))
        parser_add_frame(parser, FRAME_GAP, (struct location){0}, STR(""));
    else if (str_starts(note, STR("in expansion of macro ")))
        parser_add_frame(parser, FRAME_MACRO, at, quoted_part(note));
    else if (str_starts_any(note, contexts))
        parser_add_frame(parser, FRAME_INSTANTIATION, at, quoted_part(note));
    else
        return false;
    return true;
}
