// Gives the tests the globals of globals.js in the place of jest's, and a config parser that remembers its answers.
export function resolve(specifier, context, next) {
  if (specifier === '@jest/globals') return next(new URL('globals.js', import.meta.url).href, context);
  if (specifier.endsWith('/config/parse.js')) return next(new URL('parse.js', import.meta.url).href, context);
  return next(specifier, context);
}
