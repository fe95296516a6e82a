// Arguments for the compiler proper and the linker. Going round the driver saves starting LLVM twice for each step.
import { MOST_MEMORY, STACK_SIZE } from './memory.ts';

export type Language = 'c' | 'c++';

const words = (text: string): string[] => text.trim().split(/\s+/);

const COMPILER = words(`
  clang -cc1 -triple wasm32-unknown-wasip1 -disable-free -mrelocation-model static -fvisibility=hidden
  -target-feature +exception-handling -target-feature +multivalue -target-feature +reference-types
  -exception-model=wasm -mllvm -wasm-enable-eh`);

const C_HEADERS = words(
  '-resource-dir /usr -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1',
);

const LANGUAGE: Readonly<Record<Language, readonly string[]>> = {
  c: [
    ...C_HEADERS,
    // gcc only warns about these.
    ...words(
      '-std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch',
    ),
  ],
  'c++': [
    ...words('-internal-isystem /usr/include/wasm32-wasip1/c++/v1 -internal-isystem /usr/include/c++/v1'),
    ...C_HEADERS,
    ...words('-std=gnu++17 -fdeprecated-macro -fcxx-exceptions -fexceptions -mconstructor-aliases'),
    // The compilers that students use accept all of these.
    ...words(`
      -Wno-error=c++11-narrowing -Wno-error=register -Wno-error=dynamic-exception-spec -Wno-error=non-pod-varargs
      -Wno-error=reserved-user-defined-literal -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE`),
  ],
};

const EVERY_SOURCE = words(
  '-fgnuc-version=4.2.1 -D_GNU_SOURCE -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID',
);

/**
 * Each class is described only where it is built, and with none of its member functions, which is quickest.
 * A function that forgets its return carries on, as under g++ without optimisation.
 */
const STUDENT_SOURCE = words(`
  -debug-info-kind=constructor -gomit-unreferenced-methods -dwarf-version=4 -fdebug-compilation-dir=/ -fno-strict-return
  -Wall -Wconditional-uninitialized -Wno-unused -Wunused-comparison -Wno-error=parentheses -Wno-unknown-pragmas -Wno-reorder-ctor -Wno-vla-cxx-extension
  -ferror-limit 19 -fno-caret-diagnostics`);

const compiling = (language: Language): string[] => [...COMPILER, ...LANGUAGE[language], ...EVERY_SOURCE];
export const studentFlags = (language: Language): string[] => [...compiling(language), ...STUDENT_SOURCE];
export const runtimeFlags = (language: Language): string[] => [
  ...compiling(language),
  ...words(`-O1 -emit-obj -o - -x ${language}`),
];
export const PRECOMPILING = [
  ...studentFlags('c++'),
  ...words('-emit-pch -fno-pch-timestamp -fpch-instantiate-templates -o - -x c++-header'),
];
/**
 * Validating makes the compiler look up every precompiled header at the start. Otherwise it opens each one that is
 * included again and never closes it, and this target runs out of descriptors.
 */
export const usingPrecompiled = (path: string): string[] => [
  '-include-pch',
  path,
  '-fmodules-validate-system-headers',
];
export const ASSEMBLING = [...COMPILER, ...words('-disable-llvm-passes -emit-obj -o - -x ir')];

export function linker(objects: readonly string[]): string[] {
  return [
    ...words('wasm-ld -m wasm32 -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o'),
    ...objects,
    ...words(`
      -lc++ -lc++abi -lc-printscan-long-double -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -o -
      --import-memory=host,memory --export-memory --export=__stack_pointer --export=__heap_base
      --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free
      --export=__wasm_call_ctors --strip-all --stack-first -z stack-size=${STACK_SIZE} --max-memory=${MOST_MEMORY}`),
  ];
}
