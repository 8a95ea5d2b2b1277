import { Component, type ReactNode } from 'react';
import { ErrorPage } from '../kit/controls/ErrorPage';

/** Keeps a fault in one page from blanking the whole app. Another address gets a fresh start. */
export class ErrorBoundary extends Component<{ address: string; children: ReactNode }> {
  override state = { crashed: false, address: this.props.address };

  static getDerivedStateFromError(): object {
    return { crashed: true };
  }

  static getDerivedStateFromProps(
    { address }: { address: string },
    state: { address: string },
  ): object | null {
    return address === state.address ? null : { crashed: false, address };
  }

  override render(): ReactNode {
    return this.state.crashed ? (
      <ErrorPage
        title="Something went wrong"
        message="This page could not be shown. Reloading may help."
      />
    ) : (
      this.props.children
    );
  }
}
