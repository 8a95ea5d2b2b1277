import type { Period } from '@gridops/engine';

export const periodWords: Readonly<Record<Period, string>> = {
  month: 'This month',
  year: 'This year',
  all: 'All time',
};
