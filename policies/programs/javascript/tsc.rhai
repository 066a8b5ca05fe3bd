//! tsc: checks types and compiles TypeScript.
//! programs: tsc tsgo vue-tsc
//! inert: --version -v --help
//> trusted  tsc --noEmit -p tsconfig.json --skipLibCheck false
//> trusted  tsgo -b
//> trusted  vue-tsc --noEmit
//> never    tsc --watch
//> never    tsc --outDir ~/out
//> never    tsc -p ~/other
//> never    tsc @options.txt
//> trusted  tsc -b -f -v
//> does service tsc: tsc -w
let args = part.options(`+go -p|--project=load -b|--build --noEmit --pretty --skipLibCheck --strict --incremental
    --composite -d|--declaration --declarationMap --emitDeclarationOnly --sourceMap --allowJs --checkJs --force --dry
    --clean --verbose --esModuleInterop --allowSyntheticDefaultImports --resolveJsonModule --isolatedModules
    --noUnusedLocals --noUnusedParameters --noImplicitAny --noImplicitReturns --strictNullChecks --noEmitOnError
    --noUncheckedIndexedAccess --exactOptionalPropertyTypes --noErrorTruncation --allowImportingTsExtensions
    --experimentalDecorators --downlevelIteration --verbatimModuleSyntax --ignoreConfig --noCheck --listFiles
    --listFilesOnly --listEmittedFiles --explainFiles --showConfig --traceResolution --diagnostics
    --extendedDiagnostics -t|--target= -m|--module= --moduleResolution= --jsx= --lib= --types= --ignoreDeprecations=
    --rootDir=load --baseUrl=load --outDir=write --outFile=write --declarationDir=write --tsBuildInfoFile=write
    -f -v --noFallthroughCasesInSwitch --noImplicitOverride --useDefineForClassFields --forceConsistentCasingInFileNames
    --emitDecoratorMetadata --erasableSyntaxOnly --noImplicitThis --removeComments --noResolve --typeRoots=load
    -w|--watch`);
if args.has("--watch") { starts_service(part.name); }
if args.operands.some(|path| path.starts_with("@")) {
    opaque("takes options from a file");
}
delegate("js:project", args.operands);
task("build");
