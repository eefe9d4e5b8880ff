import { ownId } from '../../logic/players/profiles.ts';
import { CHOICES } from '../../logic/settings/settings.ts';
import type { Services } from '../services.ts';

const viewId = ({ profiles }: Services): string => ownId(profiles.current.id, 'omok-view');

/** Whoever has turned the stones' numbers on finds them on in their next game, in a room too. */
export function showsNumbers(services: Services): boolean {
  return services.records.get(CHOICES, viewId(services))?.numbers === 'on';
}

export function rememberNumbers(services: Services, shown: boolean): void {
  services.records.put(CHOICES, viewId(services), { numbers: shown ? 'on' : 'off' });
}
