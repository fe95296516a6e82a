// Headers that students include and this target lacks. Each holds only what a console game uses.
import type { SourceText } from '../../cpp/syntax.ts';

const including = (names: string): string =>
  names
    .split(/\s+/)
    .map((name) => `#include <${name}>\n`)
    .join('');

const COLOURS = ['BLUE', 'GREEN', 'RED', 'INTENSITY'].map(
  (colour, bit) => `#define FOREGROUND_${colour} ${1 << bit}\n#define BACKGROUND_${colour} ${16 << bit}\n`,
);

const WINDOWS = `#pragma once
${including('stdlib.h string.h ctype.h')}${COLOURS.join('')}
#ifdef __cplusplus
extern "C"
#endif
int usleep(unsigned);
typedef void* HANDLE;
typedef int BOOL;
typedef unsigned UINT;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct { short X, Y; } COORD;
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define TEXT(text) text
#define SetConsoleTitle(title) ((void)0)
#define SetConsoleTitleA(title) ((void)0)
static inline void Sleep(DWORD milliseconds) { usleep(milliseconds * 1000); }
static inline BOOL Beep(DWORD pitch, DWORD milliseconds) { Sleep(milliseconds); return 1; }
static inline DWORD GetTickCount(void) { return 4242000; }
static inline DWORD GetCurrentProcessId(void) { return 4242; }
static inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)which; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
static inline BOOL GetConsoleMode(HANDLE console, DWORD* mode) { *mode = 0; return 1; }
static inline BOOL SetConsoleMode(HANDLE console, DWORD mode) { return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static inline BOOL SetConsoleCP(UINT page) { return 1; }
`;

// Input comes here a line at a time, so the Enter that follows a key is not a key of its own.
const CONIO = `#pragma once
#include <stdio.h>
static inline int _getch(void) {
    static int after_key;
    int key = getchar();
    if (key == '\\n' && after_key) key = getchar();
    after_key = key != '\\n';
    return key == '\\n' ? '\\r' : key;
}
static inline int getch(void) { return _getch(); }
static inline int _getche(void) { return _getch(); }
static inline int getche(void) { return _getch(); }
static inline int _kbhit(void) { return 1; }
static inline int kbhit(void) { return 1; }
static inline void clrscr(void) {}
`;

const USUAL = 'iostream string vector cstdio cstdlib ctime stdexcept';
const THE_REST = `algorithm array bitset cassert cctype cfloat chrono climits cmath cstdint cstring deque exception fstream
  functional iomanip iterator limits list map memory numeric optional queue random set sstream stack tuple
  typeinfo unordered_map unordered_set utility`;

/** Named through a macro, so that nothing is precompiled: with that, this many headers use up the compiler's open files. */
const includingUnseen = (names: string): string =>
  including(names).replace(
    /#include (.+)/g,
    '#define DICESTEP_HEADER $1\n#include DICESTEP_HEADER\n#undef DICESTEP_HEADER',
  );

/** Takes the place of a precompiled header that was not handed in. */
export const USUAL_CPP_HEADERS = 'dicestep-usual.h';
export const WINDOWS_HEADERS: Readonly<Record<string, string>> = {
  'windows.h': WINDOWS,
  'conio.h': CONIO,
  'tchar.h': '#pragma once\ntypedef char _TCHAR, TCHAR;\n#define _T(text) text\n',
  'sdkddkver.h': '',
};

export const STAND_IN_HEADERS: readonly SourceText[] = Object.entries({
  ...WINDOWS_HEADERS,
  [USUAL_CPP_HEADERS]: including(USUAL),
  'bits/stdc++.h': includingUnseen(`${USUAL} ${THE_REST}`),
}).map(([name, text]) => ({ name, text }));
