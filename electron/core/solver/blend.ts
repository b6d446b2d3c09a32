/** The mean of equally long lists, place by place. The weights add up to 1. */
export function blend(lists: readonly (readonly number[])[], weights: ArrayLike<number>): number[] {
  const mean = new Array<number>(lists[0]?.length ?? 0).fill(0);
  lists.forEach((list, index) => {
    const weight = weights[index] ?? 0;
    if (weight === 0) return;
    for (let place = 0; place < mean.length; place++) {
      mean[place] = (mean[place] ?? 0) + weight * (list[place] ?? 0);
    }
  });
  return mean;
}
