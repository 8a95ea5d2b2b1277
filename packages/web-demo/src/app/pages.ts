import type { IconName } from '../kit/controls/Icon';
import {
  analysisAddress,
  drillsAddress,
  historyAddress,
  statisticsAddress,
} from '../kit/addresses';

interface Page {
  readonly address: string;
  readonly icon: IconName;
  readonly title: string;
  readonly detail: string;
}

/** The pages besides the games, which the header's menu and the footer both list. */
export const pages: readonly Page[] = [
  {
    address: '#/daily',
    icon: 'calendar',
    title: 'Daily',
    detail: 'One board a day, the same for everyone',
  },
  {
    address: drillsAddress,
    icon: 'target',
    title: 'Drills',
    detail: 'Learn Minesweeper, a position at a time',
  },
  {
    address: analysisAddress,
    icon: 'analyse',
    title: 'Analysis',
    detail: 'Bring any board: what is safe, and why',
  },
  {
    address: statisticsAddress,
    icon: 'chart',
    title: 'Statistics',
    detail: 'Your wins, streaks and times',
  },
  {
    address: historyAddress,
    icon: 'clock',
    title: 'Recent games',
    detail: 'Resume a game, or review it',
  },
  {
    address: '#/settings',
    icon: 'sliders',
    title: 'Settings',
    detail: 'Question marks and quick flags',
  },
];
