import { useEffect, useState } from 'react';

/** Whether something has been true for at least `grace` milliseconds. */
export function useDelayed(condition: boolean, grace: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(condition), condition ? grace : 0);
    return () => clearTimeout(timer);
  }, [condition, grace]);
  return condition && lasted;
}
