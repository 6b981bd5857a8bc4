/* cmocka, with the headers it needs before it. */
#pragma once
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test is one rule, named as a sentence. None shares a fixture. */
#define TEST(sentence) static void sentence(void **fixture __attribute__((unused)))
