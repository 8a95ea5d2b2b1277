// This runs before anything is installed, so it cannot use semver. It reads the two forms that
// package.json uses: `^20.19`, for one major from a minor on, and `>=24`.

/** Why a version of Node is outside a range, in one line, or undefined if it is inside. */
export function refusalOf(version, range) {
  const [major, minor] = version.split('.').map(Number);
  const choices = range.split(' || ').map((choice) => {
    const [, sign, first, second = 0] = /^(\^|>=)(\d+)(?:\.(\d+))?$/.exec(choice);
    const isLater = sign === '>=' && major > Number(first);
    const fits = isLater || (major === Number(first) && minor >= Number(second));
    return { fits, name: `${choice.slice(sign.length)}+` };
  });
  if (choices.some(({ fits }) => fits)) return undefined;
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return `Node ${version} is not supported. Use Node ${names.format(choices.map(({ name }) => name))}.`;
}
