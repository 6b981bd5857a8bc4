/* The smallest pieces of JSON, and what a person meant who typed something else. */
#pragma once

/* `at` points into text that ends with a NUL. On success it moves past the token and the result
 * is NULL. Otherwise it moves to the mistake, and the result is its cause. */
const char *token_skip_text(const char **at);
const char *token_skip_number(const char **at);

/* The cause when this is something that JSON allows nowhere outside quotes, else NULL. */
const char *token_stray_cause(const char *at);
