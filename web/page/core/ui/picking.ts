/** Makes the `onChange` of a file input, which passes on whatever files are chosen. */
export function picked(use: (files: File[]) => void) {
  return ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = [...(input.files ?? [])];
    // Otherwise choosing the same files again would change nothing, and fire no event.
    input.value = "";
    if (files.length > 0) use(files);
  };
}
