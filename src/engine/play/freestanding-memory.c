/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The four functions that a compiler may call even in freestanding code. They are linked with a
 * game's rules where there is no C library, and are no part of the programs. */
#include <stddef.h>
#include <stdint.h>

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *first, const void *second, size_t size);

void *memcpy(void *to, const void *from, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((uint8_t *)to)[i] = ((const uint8_t *)from)[i];
  return to;
}

void *memmove(void *to, const void *from, size_t size) {
  if ((uintptr_t)to < (uintptr_t)from)
    return memcpy(to, from, size);

  while (size-- > 0)
    ((uint8_t *)to)[size] = ((const uint8_t *)from)[size];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  for (size_t i = 0; i < size; i++)
    ((uint8_t *)to)[i] = (uint8_t)byte;
  return to;
}

int memcmp(const void *first, const void *second, size_t size) {
  for (size_t i = 0; i < size; i++) {
    int difference = ((const uint8_t *)first)[i] - ((const uint8_t *)second)[i];
    if (difference != 0)
      return difference;
  }
  return 0;
}
